import { OPTIONS } from "../../protocol/generated/rulebook";
import { type OptionEntry, under, unusual } from "../../protocol/rulebook";
import type { GameOptions } from "../../protocol/types";
import { houseRulesText as text } from "../../text/houseRules";
import styles from "./houseRules.module.css";

interface Props {
  options: GameOptions;
  entries?: OptionEntry[];
}

/** Each rule that is not the standard game's, with what it means. */
export function Differences({ options, entries = OPTIONS }: Props) {
  return (
    <dl class={styles.differences} aria-label={text.differences}>
      {unusual(options, entries).map((entry) => (
        <div key={entry.name}>
          <dt>{under(options, entry.summary)}</dt>
          <dd class="soft">{under(options, entry.rule)}</dd>
        </div>
      ))}
    </dl>
  );
}
