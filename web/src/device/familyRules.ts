/** The sets of house rules that have been named on this device. */

import { remembered, withDefaults } from "../browser/remembered";
import { USUAL } from "../protocol/generated/usual";
import type { NamedRules } from "../protocol/rulesLink";

export const MOST_SETS = 30;

export function soundSets(found: unknown): NamedRules[] {
  return (Array.isArray(found) ? found : [])
    .filter((set) => typeof set?.name === "string")
    .map(({ name, options }) => ({ name, options: withDefaults(USUAL, options) }));
}

/** Loses none: other rules under a name that is taken get a number after it. */
export function withSet(sets: NamedRules[], added: NamedRules): NamedRules[] {
  const [{ name, options }] = soundSets([added]) as [NamedRules];
  const isSame = (set: NamedRules) => JSON.stringify(set.options) === JSON.stringify(options);
  for (let count = 1; ; count++) {
    const free = count > 1 ? `${name} ${count}` : name;
    const taken = sets.find((set) => set.name === free);
    if (!taken) return [...sets, { name: free, options }];
    if (isSame(taken)) return sets;
  }
}

export const familyRules = remembered("rules", 1, soundSets);

export const keepRules = (set: NamedRules) => familyRules.set(withSet(familyRules.value, set));

export const forgetRules = (name: string) =>
  familyRules.set(familyRules.value.filter((set) => set.name !== name));
