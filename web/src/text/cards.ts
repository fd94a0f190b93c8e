/** The names of cards and suits. */
import { JOKER, rankOf, suitOf } from "../protocol/values";

const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades", N: "no trump" };
const RANKS = {
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** "hearts" */
export const suitName = (suit: string) => SUITS[suit as keyof typeof SUITS];

/** "jack of hearts" */
export const cardName = (card: string) =>
  card === JOKER ? "joker" : `${RANKS[rankOf(card)]} of ${SUITS[suitOf(card)]}`;

/** "jack of diamonds, left bower, counts as hearts" */
export function cardLabel(card: string, countsAs?: string | null): string {
  const title = card === JOKER ? "highest trump" : "left bower";
  return countsAs ? `${cardName(card)}, ${title}, counts as ${suitName(countsAs)}` : cardName(card);
}

export const cardNames = (cards: string[]) => cards.map(cardName).join(", ");
