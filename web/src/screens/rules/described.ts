/** What the guide says under the rules that it has been asked to describe. */

import { familyRules } from "../../device/familyRules";
import { preferences } from "../../device/preferences";
import { OPTIONS } from "../../protocol/generated/rulebook";
import { USUAL } from "../../protocol/generated/usual";
import { type OptionName, under, unusual, type Varying } from "../../protocol/rulebook";
import type { GameOptions } from "../../protocol/types";
import type { Suit } from "../../protocol/values";
import { isStandard } from "../../text/options";
import facts from "./facts.json";

export interface Described {
  options: GameOptions;
}

/** Those that this device plays solo with or, if they are standard, the set that it last kept. */
export function ownRules(): GameOptions {
  const { options } = preferences.value;
  return isStandard(options) ? (familyRules.value.slice(-1)[0]?.options ?? USUAL) : options;
}

/** For each trump suit, the cards of every suit from high to low. */
export const rankings = (options: GameOptions) =>
  under(options, facts.rankings as unknown as Varying<Record<Suit, Record<Suit, string[]>>>);

/** The sentence that the table's rules have for one option. */
export function ruleOn(name: OptionName, options: GameOptions): string {
  const entry = OPTIONS.find((one) => one.name === name);
  return entry ? under(options, entry.rule) : "";
}

/** Whether words still hold, if they are true only while the options in `unless` are as usual. */
export const holds = (options: GameOptions, words: object) =>
  !unusual(options, OPTIONS).some(({ name }) => Object(words).unless?.includes(name));
