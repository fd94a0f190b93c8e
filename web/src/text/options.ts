/** The names of a table's options, and their one-line summary. */
import { SUMMARY, USUAL } from "../protocol/generated/usual";
import { under } from "../protocol/rulebook";
import type { GameOptions } from "../protocol/types";

export const levelNames = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const paceNames = { relaxed: "Relaxed", normal: "Normal", quick: "Quick" };

/** The options in one line, such as "Game to 10 · Stick the dealer". */
export function optionsLine(options: GameOptions): string {
  return SUMMARY.map((part) => under(options, part))
    .filter(Boolean)
    .join(" · ");
}

export const isStandard = (options: GameOptions) => optionsLine(options) === optionsLine(USUAL);
