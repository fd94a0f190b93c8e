/** The words of the statistics page. */
import type { DealtCounts } from "../protocol/types";
import { counted } from "./table";

export const statsText = {
  title: "Statistics",
  level: "Opponents",
  all: "All",
  empty: { title: "No finished games yet", detail: "Finish a solo game and it is counted here." },
  emptyLevel: "No finished games to count at this level.",
  play: "Play solo",
  games: "Games",
  won: "Won",
  winRate: "Win rate",
  streak: "Wins in a row",
  bestStreak: "Best run",
  hands: "Hands",
  recent: "Latest games, oldest first",
  countAssisted: "Count assisted games",
  assistedHint: (count: number) => `${counted(count, "game")} had an undo or a hint`,
  list: "Review a game",
  bidding: "Your calls",
  calls: "Hands you called",
  made: "Calls made",
  euchred: "Calls euchred",
  marches: "Marches",
  loners: "Loners that took all five",
  euchres: "Opponents’ calls euchred",
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  percent: (part: number, whole: number) => (whole ? `${Math.round((100 * part) / whole)}%` : "–"),
  cards: "Your cards against a fair deck",
  cardsNote:
    "The dot is what you were dealt. Nineteen times in twenty, a fair shuffle lands within the band.",
  kinds: {
    jacks: "Jacks",
    aces: "Aces",
    upcard_trumps: "Trumps, by the upcard",
    nines_and_tens: "Nines and tens",
  } satisfies Record<keyof DealtCounts, string>,
  dealt: (count: number, fair: number) => `${count}, fair is ${Math.round(fair)}`,
  verdict: { few: "Fewer than usual", usual: "Within the usual range", many: "More than usual" },
};
