import { useState } from "preact/hooks";
import { href } from "../../browser/router";
import { useStore } from "../../browser/store";
import { familyRules, forgetRules, keepRules, MOST_SETS } from "../../device/familyRules";
import { OPTIONS, PRESETS } from "../../protocol/generated/rulebook";
import { USUAL } from "../../protocol/generated/usual";
import { type OptionName, sameRules, withOption } from "../../protocol/rulebook";
import { LONGEST_NAME, type NamedRules, writeRules } from "../../protocol/rulesLink";
import type { GameOptions } from "../../protocol/types";
import { houseRulesText as text } from "../../text/houseRules";
import { optionsLine } from "../../text/options";
import { Button } from "../Button";
import { classes } from "../classes";
import { Icon } from "../Icon";
import { ShareButton } from "../ShareButton";
import { TextField } from "../TextField";
import { useDraft } from "../useDraft";
import styles from "./houseRules.module.css";

interface Props {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
  base?: string | null;
  length?: OptionName;
}

const described = (set: NamedRules) => ({ ...set, changes: optionsLine(set.options) });

/** A set takes the length that is already chosen, unless it is a family's with one of its own. */
function atLength(saved: NamedRules[], options: GameOptions, length: OptionName) {
  const hasNone = (set: NamedRules) => set.options[length] === USUAL[length];
  const chosen = options[length];
  return [...saved, ...PRESETS.filter(hasNone)].map((set) =>
    hasNone(set) ? { ...set, options: withOption(set.options, length, chosen, OPTIONS) } : set,
  );
}

function useSets({ options, length }: Props) {
  const saved = useStore(familyRules);
  // A preset's own words speak of its own length.
  const sets = length
    ? atLength(saved, options, length).map(described)
    : [...saved.map(described), ...PRESETS];
  return { saved, sets, chosen: sets.findIndex((set) => sameRules(set.options, options, OPTIONS)) };
}

/** The family's own sets, then ours. */
export function RuleSets(props: Props) {
  const { sets, chosen } = useSets(props);
  return (
    <fieldset class={styles.sets} aria-label={text.sets}>
      {sets.map((set, index) => (
        <button
          key={index}
          type="button"
          class={styles.set}
          aria-pressed={index === chosen}
          onClick={() => props.onChange({ ...USUAL, ...set.options })}
        >
          <span>
            <b dir="auto">{set.name}</b> <span class={styles.changes}>{set.changes}</span>
          </span>
          {index === chosen && <Icon name="check" />}
        </button>
      ))}
    </fieldset>
  );
}

/** Names rules that are no set yet, or sends a named one. It comes last, so that no field moves. */
export function Keeping(props: Props) {
  const { options, base } = props;
  const { saved, chosen } = useSets(props);
  const own = saved[chosen];
  if (chosen < 0) return <Naming options={options} full={saved.length >= MOST_SETS} />;
  if (!own) return null;
  return (
    <div class={classes("panel", styles.naming)}>
      <b dir="auto">{own.name}</b>
      <div class={styles.row}>
        <ShareButton url={linkTo(own, base)} words={text.shareWords(own.name)} />
        <Button onClick={() => forgetRules(own.name)}>{text.forget}</Button>
      </div>
    </div>
  );
}

const linkTo = (set: NamedRules, base?: string | null) =>
  new URL(href("/rules") + writeRules(set), base ?? location.href).href;

function Naming({ options, full }: { options: GameOptions; full: boolean }) {
  const [name, setName, discard] = useDraft("name of rules", "");
  const [error, setError] = useState("");
  const keep = (event: Event) => {
    event.preventDefault();
    if (full) setError(text.tooMany(MOST_SETS));
    else if (!name.trim()) setError(text.blankName);
    else {
      discard();
      keepRules({ name: name.trim(), options });
    }
  };
  return (
    <form class={classes("panel", styles.naming)} onSubmit={keep}>
      <p>
        <b>{text.ownRules}</b> <span class={styles.changes}>{optionsLine(options)}</span>
      </p>
      <TextField
        label={text.name}
        hint={text.nameHint}
        error={error}
        value={name}
        maxLength={LONGEST_NAME}
        onChange={setName}
      />
      <Button type="submit">{text.keep}</Button>
    </form>
  );
}
