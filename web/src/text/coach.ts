/** The words around the coach's figures. Its sentences come from Python. */

import type { RankedAction } from "../protocol/types";

/** "+2", "−1", "0" */
export function signed(value: number): string {
  const size = Math.abs(value).toFixed(0);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** "61%", or a dash where the chances are not known. */
export const percent = (chances: number | null | undefined) =>
  chances == null ? "–" : `${Math.round(chances * 100)}%`;

export const coachText = {
  thinking: "The coach is looking at your cards…",
  ranking: "Weighing every choice…",
  noRanking: "The other choices could not be weighed just now.",
  everyChoice: "Every choice, the best first",
  cost: ({ figure, close }: RankedAction) => {
    if (!figure) return close ? "As good" : "Best";
    return `${close ? "Tied:" : "Costs"} ${figure}`;
  },
  key: "A cost is what a choice loses to the best, in points at this score. The white line shows how far out it may be. Tied choices are too close to tell apart.",
  why: "Why?",
  more: "More on this",
  less: "Less",
  reading: "What the bidding and the play suggest",
};

export const thinkingText = {
  start: "Think longer",
  stop: "Stop",
  offer: (width: number) => `Narrow every figure to ±\u00a0${width}.`,
  working: (width: number) => `Narrowing every figure to ±\u00a0${width}…`,
  progress: "Thinking",
  finest: "These figures are as fine as they get here.",
  failed: "The coach could not be reached. The figures so far stand.",
};
