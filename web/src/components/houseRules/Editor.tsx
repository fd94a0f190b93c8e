import { OPTIONS, TOPICS } from "../../protocol/generated/rulebook";
import { type OptionName, under } from "../../protocol/rulebook";
import type { GameOptions } from "../../protocol/types";
import { houseRulesText as text } from "../../text/houseRules";
import { Disclosure } from "../Disclosure";
import styles from "./houseRules.module.css";
import { OptionField } from "./OptionField";
import { RuleSets, SaveRules } from "./RuleSets";

export interface EditorProps {
  options: GameOptions;
  /** It is given every option, the usual ones too. */
  onChange: (options: GameOptions) => void;
  /** An address of this app that other devices can open, if this page's own is not one. */
  base?: string | null;
  /** The option that says how long a round is. It comes first, and outlasts a choice of set. */
  length?: OptionName;
}

/** A few named sets of rules, and behind them every rule. */
export function Editor(props: EditorProps) {
  const [target, ...rest] = OPTIONS;
  const length = rest.find(({ name }) => name === props.length);
  const others = rest.filter((entry) => entry !== length);
  return (
    <div class="stack">
      <RuleSets {...props} />
      {/* The length of a game is changed far more often than anything else. */}
      {length && <OptionField entry={length} {...props} />}
      {target && (!length || under(props.options, target.applies)) && (
        <OptionField entry={target} {...props} />
      )}
      <Disclosure title={text.everyRule}>
        {TOPICS.map((topic) => (
          <section key={topic} class={styles.topic}>
            <h3>{topic}</h3>
            {others
              .filter((entry) => entry.topic === topic)
              .map((entry) => (
                <OptionField key={entry.name} entry={entry} {...props} />
              ))}
          </section>
        ))}
      </Disclosure>
      <SaveRules {...props} />
    </div>
  );
}
