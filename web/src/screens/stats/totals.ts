/** Adds up the facts that the core worked out for each game. */

import type { CountedFact, ListedGame } from "../../device/finishedGame";
import type { DealtCounts } from "../../protocol/types";

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The sum of one fact over the games. A game from before the fact was counted adds nothing. */
export const total = (games: ListedGame[], fact: CountedFact) =>
  sum(games.map(({ facts }) => facts[fact] ?? 0));

/** The current and the best run of wins. `games` are newest first, and draws are skipped. */
export function streaks(games: ListedGame[]): { current: number; best: number } {
  let current = 0;
  let best = 0;
  for (const { won } of games.filter(({ drawn }) => !drawn).reverse()) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** How many cards of a kind were dealt, how many is fair, and the gap in standard deviations. */
export function luck(games: ListedGame[], kind: keyof DealtCounts) {
  const dealt = games.map(({ facts }) => facts.dealt[kind]);
  const count = sum(dealt.map((one) => one?.count ?? 0));
  const fair = sum(dealt.map((one) => one?.fair_mean ?? 0));
  const spread = Math.sqrt(sum(dealt.map((one) => one?.fair_variance ?? 0)));
  return { count, fair, deviations: spread ? (count - fair) / spread : 0 };
}
