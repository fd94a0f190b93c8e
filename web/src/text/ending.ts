import type { People } from "./people";

export const winners = (people: People, side: number) => `${people.pair(side)} win!`;

export const endingText = {
  handByHand: "Hand by hand",
  hands: (first: number, last: number) => `Score after hands ${first} to ${last}`,
  trump: "Trump",
  featKey: "March, loner or euchre",
  tally: "Games won",
  outOf: (played: number) => `of ${played}`,
  /** A hand is named for what its winners did, never for what its losers did not. */
  feats: { made: "", thrown_in: "", march: "March", lone_march: "Loner", euchred: "Euchre" },
};
