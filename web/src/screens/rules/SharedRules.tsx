import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { Differences } from "../../components/houseRules/Differences";
import { Notice } from "../../components/Notice";
import { familyRules, keepRules, MOST_SETS } from "../../device/familyRules";
import { changePreferences } from "../../device/preferences";
import { USUAL } from "../../protocol/generated/usual";
import type { LinkFault, NamedRules } from "../../protocol/rulesLink";
import { houseRulesText as text } from "../../text/houseRules";
import { isStandard } from "../../text/options";

/** The rules that a family has sent as a link. Nothing is kept until it is asked for. */
export function SharedRules({ rules }: { rules: NamedRules | LinkFault }) {
  const [note, setNote] = useState("");
  if ("fault" in rules) return <Notice kind="error">{text.linkFault(rules)}</Notice>;
  const name = rules.name || text.shared;
  const keep = () => {
    const full = familyRules.value.length >= MOST_SETS;
    if (!full) keepRules({ name, options: rules.options });
    setNote(full ? text.tooMany(MOST_SETS) : text.kept);
  };
  const play = () => {
    changePreferences({ options: { ...USUAL, ...rules.options } });
    navigate("/solo?new");
  };
  return (
    <section class="panel stack" aria-label={text.shared}>
      <h2 dir="auto">{name}</h2>
      {isStandard(rules.options) ? <p>{text.standard}</p> : <Differences options={rules.options} />}
      {note ? (
        <Notice icon="info">{note}</Notice>
      ) : (
        <Button kind="primary" onClick={keep}>
          {text.keepShared}
        </Button>
      )}
      <Button icon="play" onClick={play}>
        {text.playShared}
      </Button>
    </section>
  );
}
