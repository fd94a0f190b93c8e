/** The words of the statistics page. */
import type { DealtCounts } from "../protocol/types";
import { capital } from "./cards";
import { isolated } from "./people";
import { counted } from "./table";

// Making a format takes far longer than using one.
const DAY = { day: "numeric", month: "short" } as const;
const DAY_AND_TIME = new Intl.DateTimeFormat([], { ...DAY, hour: "numeric", minute: "2-digit" });
export const DATE = new Intl.DateTimeFormat([], { ...DAY, year: "numeric" });

/** A count that may run into thousands. */
export const games = (count: number, noun = "game") =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const statsText = {
  title: "Statistics",
  level: "Opponents",
  anyLevel: "Any bots",
  place: "Games",
  places: { all: "All", solo: "Solo", room: "Rooms", tournament: "Tournaments" },
  empty: {
    title: "No finished games yet",
    detail: "Finish a game, on your own or with friends, and see here how well you play.",
  },
  noneCounted: "No finished games to count here yet.",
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
  outOf: (part: number, whole: number) => `${part.toLocaleString()} of ${whole.toLocaleString()}`,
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
  dealt: (count: number, fair: number) =>
    `${count.toLocaleString()}, fair is ${Math.round(fair).toLocaleString()}`,
  verdict: { few: "Fewer than usual", usual: "Within the usual range", many: "More than usual" },
};

interface Listed {
  place: "solo" | "room" | "tournament";
  seat: number;
  names?: string[];
  opponents: string | null;
  assisted: boolean;
}

function company({ place, seat, names = [], opponents }: Listed): string {
  if (place === "solo") return `${capital(String(opponents))} opponents`;
  const others = names.filter((_, other) => other !== seat).map(isolated);
  return [capital(place), others.join(", ")].filter(Boolean).join(" · ");
}

export const gameListText = {
  about: (game: Listed) => `${company(game)}${game.assisted ? " · with help" : ""}`,
  lost: (points: number) =>
    points < 0.05 ? "Next to no points lost" : `About ${points.toFixed(1)} points lost`,
  when(time: number): string {
    const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
    return (isThisYear ? DAY_AND_TIME : DATE).format(time);
  },
  export: (game: string) => `Export as EGN: ${game}`,
  more: "Show earlier games",
  unreadable: "That game could not be read from this device.",
};
