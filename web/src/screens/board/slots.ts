/** The six places for a card on the board: those of the hand by their index, and the upcard. */

import type { BoardPosition } from "../../protocol/types";

export type Slot = number | "upcard";
type Cards = Pick<BoardPosition, "hand" | "upcard">;

/** What stands in a hand for a card that is not remembered. */
export const FORGOTTEN = "X";

export const cardIn = ({ hand, upcard }: Cards, slot: Slot) =>
  slot === "upcard" ? upcard : (hand[slot] ?? null);

/** The slot to fill next, or null once all are full. */
export function firstEmpty({ hand, upcard }: Cards, handSize: number): Slot | null {
  return hand.length < handSize ? hand.length : upcard ? null : "upcard";
}

/**
 * The cards after one is tapped for a slot. If it is already on the board, it changes places with
 * the card in that slot, or with none there, comes off again.
 */
export function withCard(cards: Cards, slot: Slot, card: string): Cards {
  const places = [...cards.hand];
  const replaced = cardIn(cards, slot);
  const from = card === FORGOTTEN ? -1 : places.indexOf(card);
  let { upcard } = cards;
  if (!replaced && (from >= 0 || upcard === card)) {
    return { hand: places.filter((one) => one !== card), upcard: upcard === card ? null : upcard };
  }
  if (from >= 0) places[from] = replaced as string;
  else if (upcard === card) upcard = replaced === FORGOTTEN ? null : replaced;
  if (slot === "upcard") upcard = card;
  else places[slot] = card;
  return { hand: places, upcard };
}
