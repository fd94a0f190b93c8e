/** What a player's grades say: how many points they lose, and whether that is changing. */

import type { GradeFigures, Losses } from "../../device/gradeRecord";
import type { Level, Skill } from "../../protocol/types";
import { LEVELS, SKILLS } from "../../protocol/values";

/** Games differ in length, and a player may have made only some of the moves in one. */
const PER_DECISIONS = 100;
/** The fewest graded games that say how well somebody plays, and whether that has changed. */
export const FEWEST_FOR_LEVEL = 10;
export const FEWEST_FOR_TREND = 20;
const USUAL_LATELY = 50;
const MOST_PERIODS = 12;
/** Standard errors. The page is looked at again and again, so a change must pass the 99% test. */
const Z_95 = 1.96;
const Z_99 = 2.576;

export interface GradedGame extends GradeFigures {
  finishedAt: number;
}

/** Points lost per 100 decisions. */
export interface Mark {
  games: number;
  mean: number;
  standardError: number;
}

export interface Rate extends Mark {
  /** Half the width of its 95% interval. Fewer than three games give none. */
  error: number | null;
}

export function lossesOf({ skills }: GradeFigures, only?: Skill): Losses {
  const total = { decisions: 0, lost: 0 };
  for (const skill of only ? [only] : SKILLS) {
    total.decisions += skills[skill]?.decisions ?? 0;
    total.lost += skills[skill]?.lost ?? 0;
  }
  return total;
}

/** Student's t for a normal quantile, by the Cornish-Fisher expansion. */
function student(z: number, freedom: number): number {
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return terms.reduce((sum, term, index) => sum + term / freedom ** (index + 1), z);
}

/** The rate over some games. Its error comes from how much whole games differ from each other. */
export function rateOf(games: GradeFigures[], skill?: Skill): Rate | null {
  const each = games.map((game) => lossesOf(game, skill)).filter(({ decisions }) => decisions);
  const count = each.length;
  if (!count) return null;
  const sum = (part: (one: Losses) => number) => each.reduce((all, one) => all + part(one), 0);
  const decisions = sum((one) => one.decisions);
  const ratio = sum((one) => one.lost) / decisions;
  const squares = sum((one) => (one.lost - ratio * one.decisions) ** 2);
  const standardError = (PER_DECISIONS * Math.sqrt((squares * count) / (count - 1))) / decisions;
  const error = count < 3 ? null : student(Z_95, count - 1) * standardError;
  return { games: count, mean: PER_DECISIONS * ratio, standardError, error };
}

/** -1 if `one` clearly loses fewer points than `other`, 1 if clearly more, and otherwise 0. */
function compare(one: Mark, other: Mark, z: number): number {
  const freedom = Math.min(one.games, other.games) - 1;
  const margin = student(z, freedom) * Math.hypot(one.standardError, other.standardError);
  return Math.abs(one.mean - other.mean) > margin ? Math.sign(one.mean - other.mean) : 0;
}

/** The games that show how somebody plays now. `games` are oldest first, as everywhere here. */
export function lately<Game>(games: Game[]): Game[] {
  const count = games.length;
  if (count < FEWEST_FOR_TREND) return games;
  return games.slice(-Math.floor(Math.max(Math.min(count / 2, USUAL_LATELY), count / 5)));
}

export type Change = { kind: "too few" } | { kind: "better" | "worse" | "none"; before: Rate };

/** How the latest games compare with all those before them. */
export function changeIn(games: GradeFigures[]): Change {
  const latest = lately(games);
  const [before, now] = [rateOf(games.slice(0, -latest.length)), rateOf(latest)];
  if (!before || !now) return { kind: "too few" };
  const sign = compare(now, before, Z_99);
  return { kind: sign < 0 ? "better" : sign > 0 ? "worse" : "none", before };
}

/**
 * The weakest and the strongest bot that a rate may match, or the two that it lies between. Null is
 * the end of the scale.
 */
export function standing(rate: Rate, marks: Record<Level, Mark>): [Level | null, Level | null] {
  const where = (sign: number) => LEVELS.filter((bot) => compare(rate, marks[bot], Z_95) === sign);
  const level = where(0);
  const [low, high] = level.length
    ? [level, [...level]]
    : [where(-1).reverse(), where(1).reverse()];
  return [low[0] ?? null, high.pop() ?? null];
}

export interface Period extends Rate {
  from: number;
  to: number;
}

/** Runs of games, of about equal length. While there are too few for a trend, each game is one. */
export function periods(games: GradedGame[]): Period[] {
  const { length } = games;
  const runs = Math.min(MOST_PERIODS, Math.floor(0.9 * Math.sqrt(length)));
  const count = length < FEWEST_FOR_TREND ? length : runs;
  const start = (index: number) => Math.round((index * length) / count);
  return Array.from({ length: count }, (_, index) => {
    const run = games.slice(start(index), start(index + 1));
    const [from = 0, to = 0] = [run[0]?.finishedAt, run[run.length - 1]?.finishedAt];
    return { ...(rateOf(run) as Rate), from, to };
  });
}

/** What each idea has cost in these games, the costliest first. */
export function costliestIdeas(games: GradeFigures[]) {
  const totals = new Map<string, { idea: string; times: number; cost: number }>();
  for (const { ideas } of games) {
    for (const [idea, cost] of ideas) {
      const before = totals.get(idea) ?? { times: 0, cost: 0 };
      totals.set(idea, { idea, times: before.times + 1, cost: before.cost + cost });
    }
  }
  return Array.from(totals.values()).sort((one, other) => other.cost - one.cost);
}
