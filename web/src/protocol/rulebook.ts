/** The shapes of the rules as `generated/` has them. The client looks rules up, and holds none. */

import type { GameOptions, Outcome } from "./types";
import type { Suit } from "./values";

export type OptionName = keyof GameOptions;
export type OptionValue = Required<GameOptions>[OptionName];

/** A fact that depends on the options. One that they leave out has its `usual` value. */
export type Varying<T> =
  | { value: T }
  | {
      option: OptionName;
      usual: OptionValue;
      cases: Record<string, Varying<T>>;
      otherwise: Varying<T>;
    };

/** The value that a fact has under these options. */
export function under<T>(options: GameOptions, fact: Varying<T>): T {
  if ("value" in fact) return fact.value;
  return under(options, fact.cases[String(options[fact.option] ?? fact.usual)] ?? fact.otherwise);
}

/** One house rule, as the editor and the guide show it. */
export interface OptionEntry {
  name: OptionName;
  label: string;
  hint: string;
  guide: string;
  /** Its group in the editor: one of `TOPICS`. */
  topic: string;
  usual: OptionValue;
  /** Of a long run of numbers, those to offer first. */
  common: number[];
  choices: { value: OptionValue; label: string }[];
  /** Whether the other options leave it any effect. */
  applies: Varying<boolean>;
  /** Where it does not apply, the rules refuse any value but the usual one. */
  conflicts: boolean;
  /** Why it does not apply, when it does not. */
  whyNot: string;
  /** Its value in a few words, and as a sentence of the table's rules. Either may be empty. */
  summary: Varying<string>;
  rule: Varying<string>;
}

export const settingOf = (options: GameOptions, entry: OptionEntry) =>
  options[entry.name] ?? entry.usual;

/** The options that are not at their usual value, and have an effect. */
export const unusual = (options: GameOptions, entries: OptionEntry[]) =>
  entries.filter(
    (entry) => settingOf(options, entry) !== entry.usual && under(options, entry.applies),
  );

export const sameRules = (one: GameOptions, other: GameOptions, entries: OptionEntry[]) =>
  entries.every((entry) => settingOf(one, entry) === settingOf(other, entry));

export interface Preset {
  name: string;
  /** How it differs from the standard game, in one line. */
  changes: string;
  options: GameOptions;
}

export interface ScoringRow {
  outcome: Outcome;
  makers: number;
  defenders: number;
  /** Of the makers' tricks. */
  fewest: number;
  most: number;
  /** It holds only for a loner. */
  alone: boolean;
  /** It holds only against a lone defender. */
  loneDefender: boolean;
}

/** Each suit's cards when it is trump, from high to low. */
export type Order = Record<Suit, { card: string; countsAs: string | null }[]>;

/** The options with one changed, and whatever that rules out put back to its usual value. */
export function withOption(
  options: GameOptions,
  name: OptionName,
  value: OptionValue,
  entries: OptionEntry[],
): GameOptions {
  const changed = { ...options, [name]: value };
  for (const entry of entries) {
    if (entry.conflicts && entry.name in changed && !under(changed, entry.applies)) {
      Object.assign(changed, { [entry.name]: entry.usual });
    }
  }
  return changed;
}
