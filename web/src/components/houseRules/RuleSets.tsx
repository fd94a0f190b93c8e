import { useState } from "preact/hooks";
import { href } from "../../browser/router";
import { Store, useStore } from "../../browser/store";
import { familyRules, forgetRules } from "../../device/familyRules";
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
import { Notice } from "../Notice";
import { ShareButton } from "../ShareButton";
import { TextField } from "../TextField";
import { useDraft } from "../useDraft";
import styles from "./houseRules.module.css";
import { useSaveRules } from "./useSaveRules";

interface Props {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
  base?: string | null;
  length?: OptionName;
}

const described = (set: NamedRules) => ({ ...set, changes: optionsLine(set.options) });

/** The saved sets and the presets, each given the chosen length of game unless it has its own. */
function atLength(saved: NamedRules[], options: GameOptions, length: OptionName) {
  const hasNone = (set: NamedRules) => set.options[length] === USUAL[length];
  const chosen = options[length];
  return [...saved, ...PRESETS.filter(hasNone)].map((set) =>
    hasNone(set) ? { ...set, options: withOption(set.options, length, chosen, OPTIONS) } : set,
  );
}

/** The set that was tapped last. It breaks the tie when several sets have the same rules. */
const lastTapped = new Store({ name: "", isOwn: false });

/** The family's own sets, then ours, and the one that these options are. */
export function useSets({ options, length }: Props) {
  const saved = useStore(familyRules);
  const tapped = useStore(lastTapped);
  // A preset's own words speak of its own length.
  const sets = (
    length ? atLength(saved, options, length).map(described) : [...saved.map(described), ...PRESETS]
  ).map((set, index) => ({ ...set, isOwn: index < saved.length }));
  const alike = sets.filter((set) => sameRules(set.options, options, OPTIONS));
  const chosen =
    alike.find(({ name, isOwn }) => name === tapped.name && isOwn === tapped.isOwn) ?? alike[0];
  return { sets, chosen, own: chosen && saved[sets.indexOf(chosen)] };
}

/** A button for each named set of rules. */
export function RuleSets(props: Props) {
  const { sets, chosen } = useSets(props);
  return (
    <fieldset class={styles.sets} aria-label={text.sets}>
      {sets.map((set, index) => (
        <button
          key={index}
          type="button"
          class={styles.set}
          aria-pressed={set === chosen}
          onClick={() => {
            lastTapped.set(set);
            props.onChange({ ...USUAL, ...set.options });
          }}
        >
          <span>
            <b dir="auto">{set.name}</b> <span class={styles.changes}>{set.changes}</span>
          </span>
          {set === chosen && <Icon name="check" />}
        </button>
      ))}
    </fieldset>
  );
}

/**
 * Saves the current rules under a name, or shares or forgets a saved set. It comes last in the
 * editor, so that no field moves.
 */
export function SaveRules(props: Props) {
  const { options, base } = props;
  const { chosen, own } = useSets(props);
  const [forgotten, setForgotten] = useState<{ name: string; restore: () => void }[]>([]);
  const forget = (name: string) =>
    setForgotten([{ name, restore: forgetRules(name) }, ...forgotten]);
  const undo = (one: (typeof forgotten)[number]) => {
    one.restore();
    lastTapped.set({ name: one.name, isOwn: true });
    setForgotten(forgotten.filter((other) => other !== one));
  };
  return (
    <>
      {forgotten.map((one) => (
        <Notice key={one} action={<Button onClick={() => undo(one)}>{text.undo}</Button>}>
          {text.forgotten(one.name)}
        </Notice>
      ))}
      {!chosen && <Naming options={options} />}
      {own && (
        <div class={classes("panel", styles.naming)}>
          <b dir="auto">{own.name}</b>
          <div class={styles.row}>
            <ShareButton url={linkTo(own, base)} words={text.shareWords(own.name)} />
            <Button onClick={() => forget(own.name)}>{text.forget}</Button>
          </div>
        </div>
      )}
    </>
  );
}

const linkTo = (set: NamedRules, base?: string | null) =>
  new URL(href("/rules") + writeRules(set), base ?? location.href).href;

function Naming({ options }: { options: GameOptions }) {
  const [name, setName, discard] = useDraft("name of rules", "");
  const [error, setError] = useState("");
  const { keep, question } = useSaveRules({ name: name.trim(), options }, discard);
  const submit = (event: Event) => {
    event.preventDefault();
    setError(name.trim() ? "" : text.blankName);
    if (name.trim()) keep();
  };
  return (
    <form class={classes("panel", styles.naming)} onSubmit={submit}>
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
      {question || <Button type="submit">{text.keep}</Button>}
    </form>
  );
}
