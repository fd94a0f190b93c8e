/** The words of the solo game. */
import type { Exchange, Level } from "../protocol/types";
import { cardNames } from "./cards";
import { levelNames, paceNames } from "./options";

export const soloText = {
  title: "Solo",
  undo: "Undo",
  skip: "Skip to the result",
  finishing: "The rest are yours",
  showCards: "Show all cards",
  lastHand: "Last hand",
  nextHand: "Next hand",
  finalScore: "Finish",
  rematch: "Rematch",
  review: "Review",
  statistics: "Statistics",
  newGame: "New game",
  deal: "Deal",
  opponents: "Opponents",
  partner: "Your partner",
  levelHints: {
    easy: "A beginner who plays the obvious card.",
    medium: "A sound club player.",
    hard: "An expert. Like the others, it never peeks.",
  } satisfies Record<Level, string>,
  houseRules: "House rules",
  abandons: (score: string) =>
    `Dealing gives up your game at ${score}. It will not count in your statistics.`,
  choicesKept: "Your choices are kept for your next new game.",
  pace: "Pace",
  paces: paceNames,
  autoFinish: "Finish automatically",
  autoFinishHint: "When your cards cannot lose a trick",
  lineUp: (opponents: Level, partner: Level) =>
    `${levelNames[opponents]} opponents · ${levelNames[partner]} partner`,
  assisted: "Assisted: this game has had an undo or a hint.",
  nowAssisted: "This game now counts as assisted.",
  dismiss: "Dismiss",
};

export const problemText = {
  preparing: { title: "Getting ready…", detail: "The first visit downloads about 5 MB." },
  unreachable: {
    title: "No connection",
    detail: "The game will start by itself when the connection is back.",
  },
  cannotRun: {
    title: "This browser cannot run the game",
    detail: "Use a recent Chrome, Safari, Firefox or Edge.",
  },
  newerSave: "Update to play on",
  waiting: "No connection. Nothing is lost: play goes on when it is back.",
  notDone: {
    undo: "No connection, so nothing was taken back.",
    skip: "No connection, so nothing was skipped.",
  },
  unsaved: "Not saved: storage is full or blocked. Keep this page open to play on.",
  damaged: "Your last game’s save was damaged, so this is a new game. Your other games are safe.",
};

export const openHandText = {
  title: (number: number) => `Hand ${number}, as dealt`,
  dealer: "dealt",
  maker: (suit: string, alone: boolean) => `called ${suit}${alone ? " alone" : ""}`,
  kitty: "Kitty",
  kittyNote: "upcard first",
  exchanged: (who: string, { kind, gained, lost }: Exchange) =>
    kind === "swap"
      ? `${who} swapped the ${cardNames(lost)} for the ${cardNames(gained)}.`
      : `${who} got the ${cardNames(gained)} from a partner, and discarded the ${cardNames(lost)}.`,
  discarded: (who: string, card: string) => `${who} discarded the ${card}.`,
};
