/** The words for the parts of a table that are downloaded on demand. */

import { cardNames } from "./cards";
import { counted } from "./table";

/** "Won 10–7" */
export const gameResult = (game: { won: boolean; drawn?: boolean; score: number[] }) =>
  `${game.drawn ? "Drew" : game.won ? "Won" : "Lost"} ${game.score.join("–")}`;

export const endingText = {
  handByHand: "Hand by hand",
  hands: (first: number, last: number) => `Score after hands ${first} to ${last}`,
  trump: "Trump",
  featKey: "March, loner or euchre",
  tally: "Games won",
  outOf: (played: number) => `of ${played}`,
  /** A hand is named for what its winners did, never for what its losers did not. */
  feats: {
    made: "",
    thrown_in: "",
    misdeal: "",
    march: "March",
    lone_march: "Loner",
    euchred: "Euchre",
  },
};

export const revealedText = {
  cardsOf: (player: string) => `Held by ${player}`,
  faceDown: (count: number) => `${counted(count, "card")} face down`,
  kitty: "Kitty",
  discard: "Discard",
  upcard: {
    up: "Upcard",
    picked_up: "Picked up",
    turned_down: "Turned down",
    left: "Left in the kitty",
  },
};

export const swapsText = {
  offer: "Swap three low cards",
  title: "Go under",
  explanation: "Tap the three cards to give up. You get three from the kitty, and then you bid.",
  swap: (cards: string[]) => `Swap ${cardNames(cards)}`,
};

export const speechText = {
  language: "en",
  label: "Speak the bids and results",
  on: "I will call the bids and the results.",
};
