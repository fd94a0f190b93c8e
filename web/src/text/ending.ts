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
