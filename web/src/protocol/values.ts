/** How the protocol writes cards, and the values of its choices. It holds no rule of the game. */

export type Suit = "C" | "D" | "H" | "S";
export type Rank = "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";

export const SUITS: readonly Suit[] = ["C", "D", "H", "S"];

export const JOKER = "JK";
/** What a contract names in place of a suit. */
export const TRUMPLESS = "N";

export const upcardSuit = (hand: { upcard: string; upcard_suit?: Suit }) =>
  hand.upcard_suit ?? suitOf(hand.upcard);

export const rankOf = (card: string) => card[0] as Rank;
export const suitOf = (card: string) => card[1] as Suit;

/** The values that rooms and solo both offer, in the order shown. */
export const LEVELS = ["easy", "medium", "hard"] as const;
export const PACES = ["relaxed", "normal", "quick"] as const;
export const SKILLS = ["bidding", "leading", "following"] as const;
