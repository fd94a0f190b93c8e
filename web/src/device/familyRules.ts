/** The sets of house rules that have been named on this device. */

import { persisted, withDefaults } from "../browser/persisted";
import { USUAL } from "../protocol/generated/usual";
import type { NamedRules } from "../protocol/rulesLink";

export const MOST_SETS = 30;

/** The valid sets in a stored value, with any missing option at its usual value. */
export function validSets(found: unknown): NamedRules[] {
  return (Array.isArray(found) ? found : [])
    .filter((set) => typeof set?.name === "string")
    .map(({ name, options }) => ({ name, options: withDefaults(USUAL, options) }));
}

/** The name that a set has or would get among these: its own, or that with a number after it. */
export function nameAmong(sets: NamedRules[], set: NamedRules): { name: string; isKept: boolean } {
  const options = JSON.stringify(withDefaults(USUAL, set.options));
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${set.name} ${count}` : set.name;
    const taken = sets.find((other) => other.name === name);
    if (!taken || JSON.stringify(taken.options) === options) return { name, isKept: !!taken };
  }
}

/**
 * The sets with one more, renamed if its name is taken. It goes last, unless it is given an
 * `index`.
 */
export function withSet(sets: NamedRules[], added: NamedRules, index = sets.length): NamedRules[] {
  const { name, isKept } = nameAmong(sets, added);
  if (isKept) return sets;
  return [...sets.slice(0, index), ...validSets([{ ...added, name }]), ...sets.slice(index)];
}

export const familyRules = persisted("rules", 1, validSets);

export const keepRules = (set: NamedRules) => familyRules.set(withSet(familyRules.value, set));

/** Gives the set of this name other rules. */
export const replaceRules = (changed: NamedRules) =>
  familyRules.set(
    validSets(familyRules.value.map((set) => (set.name === changed.name ? changed : set))),
  );

/** Removes a set, and returns a function that puts it back. */
export function forgetRules(name: string): () => void {
  const before = familyRules.value;
  const index = before.findIndex((set) => set.name === name);
  const set = before[index];
  familyRules.set(before.filter((other) => other !== set));
  return () => set && familyRules.set(withSet(familyRules.value, set, index));
}
