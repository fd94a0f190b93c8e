import { useState } from "preact/hooks";
import {
  familyRules,
  keepRules,
  MOST_SETS,
  nameAmong,
  replaceRules,
} from "../../device/familyRules";
import type { NamedRules } from "../../protocol/rulesLink";
import { houseRulesText as text } from "../../text/houseRules";
import { optionsLine } from "../../text/options";
import { Button } from "../Button";
import { Notice } from "../Notice";
import styles from "./houseRules.module.css";

/**
 * Keeps a set of rules on this device. Where other rules have its name, `keep` keeps nothing yet:
 * it raises a `question`, which the caller shows.
 */
export function useSaveRules(set: NamedRules, onKept: () => void) {
  const [askedFor, setAskedFor] = useState<string>();
  const sets = familyRules.value;
  const { name, isKept } = nameAmong(sets, set);
  const namesake = !isKept && sets.find((other) => other.name === set.name);
  const isFull = !isKept && sets.length >= MOST_SETS;

  const finish = (store: (set: NamedRules) => void) => () => {
    setAskedFor(undefined);
    store(set);
    onKept();
  };
  const add = finish(keepRules);
  const keep = () => (namesake || isFull ? setAskedFor(set.name) : add());

  const question = askedFor === set.name && (namesake || isFull) && (
    <>
      {namesake && <Notice>{text.nameTaken(set.name, optionsLine(namesake.options))}</Notice>}
      {isFull && <Notice kind="error">{text.tooMany(MOST_SETS)}</Notice>}
      {namesake && (
        <div class={styles.row}>
          <Button onClick={finish(replaceRules)}>{text.replace}</Button>
          {!isFull && <Button onClick={add}>{text.keepBoth(name)}</Button>}
        </div>
      )}
    </>
  );
  return { keep, question };
}
