/** The words around the coach's figures. Its sentences come from Python. */

/** "+0.82", "−1.10", "0.00" */
export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** "61%", or a dash where the chances are not known. */
export const percent = (chances: number | null | undefined) =>
  chances == null ? "–" : `${Math.round(chances * 100)}%`;

export const coachText = {
  thinking: "The coach is looking at your cards…",
  ranking: "Weighing every choice…",
  noRanking: "The other choices could not be weighed just now.",
  everyChoice: "Every choice, best first, with its expected points and your chances of winning",
  points: "Points",
  win: "Win",
  tied: "tied",
  tiedMeans: "Tied choices are too close to tell apart.",
  alone: "alone",
  why: "Why?",
  more: "More on this",
  less: "Less",
  reading: "What the bidding and the play suggest",
  worth: (points: number) => `${signed(points, 2)} points`,
};
