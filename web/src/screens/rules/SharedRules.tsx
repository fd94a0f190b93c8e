import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { Differences } from "../../components/houseRules/Differences";
import { useSaveRules } from "../../components/houseRules/useSaveRules";
import { Notice } from "../../components/Notice";
import { changePreferences } from "../../device/preferences";
import { USUAL } from "../../protocol/generated/usual";
import type { NamedRules } from "../../protocol/rulesLink";
import { houseRulesText as text } from "../../text/houseRules";
import { isStandard } from "../../text/options";

/** The rules that a family has sent as a link. Nothing is kept until it is asked for. */
export function SharedRules({ rules }: { rules: NamedRules }) {
  const [isKept, setKept] = useState(false);
  const name = rules.name || text.shared;
  const { keep, question } = useSaveRules({ name, options: rules.options }, () => setKept(true));
  const play = () => {
    changePreferences({ options: { ...USUAL, ...rules.options } });
    navigate("/solo?new");
  };
  return (
    <section class="panel stack" aria-label={text.shared}>
      <h2 dir="auto">{name}</h2>
      {isStandard(rules.options) ? <p>{text.standard}</p> : <Differences options={rules.options} />}
      {isKept ? (
        <Notice icon="info">{text.kept}</Notice>
      ) : (
        question || (
          <Button kind="primary" onClick={keep}>
            {text.keepShared}
          </Button>
        )
      )}
      <Button icon="play" onClick={play}>
        {text.playShared}
      </Button>
    </section>
  );
}
