import { TRICKS } from "../protocol/generated/rulebook";
import type { ScoringRow } from "../protocol/rulebook";
import { capital, suitName } from "./cards";

/** The fixed words of a table's rules. Those of each house rule are in `protocol/generated`. */
export const reminderText = {
  trumpOrder: "Trump, from highest to lowest",
  isTrump: (suit: string) => `${capital(suitName(suit))} are trump in this hand.`,
  trumpless: (suit: string) =>
    `This hand has no trump and no bowers, and aces are high. With ${suitName(suit)} as trump it would be:`,
  ifOrdered: (suit: string) => `If ${suitName(suit)} are ordered up:`,
  forExample: (suit: string) => `With ${suitName(suit)} as trump, for example:`,
  bowers:
    "The jack of trump is the right bower. The other jack of its colour is the left bower, and counts as trump for the whole hand. In other suits the ace is highest.",
  basics: {
    Bidding:
      "In turn, pass or order up the upcard: its suit is trump, and the dealer takes it and discards. After four passes, name any other suit.",
    Play: "Follow the suit led if you can. The highest trump takes the trick, or else the highest card of the suit led. The winner leads next.",
  } as Record<string, string>,
  play: "Play",
  scoring: "Scoring",
  handsInAGame: "Hands in a game",
  toWin: "Points to win the game",

  result({ outcome, makers, fewest, most, alone, loneDefender }: ScoringRow): string {
    if (!makers) {
      const taken = tricks(TRICKS - most, TRICKS - fewest);
      if (loneDefender) return `A lone defender takes ${taken}, a euchre`;
      return `Defenders take ${taken}${alone ? " against a loner" : ""}, a euchre`;
    }
    const how = alone ? " alone" : outcome === "march" ? ", a march" : " tricks";
    return `Callers take ${tricks(fewest, most)}${how}`;
  },
};

function tricks(fewest: number, most: number): string {
  if (fewest === TRICKS) return `all ${TRICKS}`;
  return `${fewest} or ${most === TRICKS ? "more" : most}`;
}
