import { Disclosure } from "../../components/Disclosure";
import { Differences } from "../../components/houseRules/Differences";
import { RuleSets, useSets } from "../../components/houseRules/RuleSets";
import { OPTIONS } from "../../protocol/generated/rulebook";
import { unusual } from "../../protocol/rulebook";
import type { GameOptions } from "../../protocol/types";
import { guideText } from "../../text/guide";

const text = guideText.which;

interface Props {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
}

/** Says which rules the page describes, and offers the other sets. */
export function WhichRules(props: Props) {
  const { chosen } = useSets(props);
  return (
    <section class="panel stack" aria-label={text.label}>
      <p role="status">
        {text.describes} <b dir="auto">{chosen?.name ?? text.solo}</b>
      </p>
      <Disclosure title={text.other}>
        <RuleSets {...props} />
      </Disclosure>
    </section>
  );
}

/** The described rules on these topics that are not the standard game's. */
export function HouseRulesOn({ options, topics }: { options: GameOptions; topics: string[] }) {
  const entries = unusual(options, OPTIONS).filter(({ topic }) => topics.includes(topic));
  if (!entries.length) return null;
  return (
    <div class="panel">
      <Differences options={options} entries={entries} />
    </div>
  );
}
