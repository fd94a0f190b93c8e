/** How a table shares out the room that it is given. Sizes are in pixels unless they say. */

export interface Size {
  width: number;
  height: number;
}

/** Round a wide table, round a narrow one, or side by side. */
export type Seating = "wide" | "narrow" | "row";

/** The room, in em, that each seating needs. */
const NEEDS = {
  wide: { width: 54, bidding: 29, playing: 32.4 },
  narrow: { width: 22.6, bidding: 17.5, playing: 21 },
  row: { width: 22.5, bidding: 5.7, playing: 8.9 },
};
/** In em: the upcard's full width, and the height that the seats and words around it take. */
const UPCARD = {
  wide: { most: 6.6, around: 21.2 },
  narrow: { most: 4.6, around: 12.9 },
  row: { most: 3.1, around: 0 },
};
const CARD_HEIGHT = 1.4;
/** The least em at which names can be read. A wide table draws them larger for its em. */
const LEGIBLE_EM = { wide: 10, narrow: 12, row: 12 };
/** Past this, bidding leaves the em as it will be for the tricks, so that the table holds still. */
const COMFORTABLE_EM = 15;

export function leastFeltHeight(seating: Seating, playing: boolean): number {
  return Math.ceil(LEGIBLE_EM[seating] * NEEDS[seating][playing ? "playing" : "bidding"]);
}

export interface Fit {
  seating: Seating;
  em: number;
  hands?: keyof typeof REVEALED;
}

/** The room, in em, for a small narrow table with revealed hands all round it, or either side. */
const REVEALED = { around: { width: 25.2, height: 26.6 }, beside: { width: 39.6, height: 19 } };

/** The seating and the em for a table whose hands are face up. */
export function revealedIn(box: Size): Fit {
  const emOf = ({ width, height }: Size) => Math.min(box.width / width, box.height / height);
  const hands = emOf(REVEALED.beside) > emOf(REVEALED.around) ? "beside" : "around";
  return { seating: "narrow", em: emOf(REVEALED[hands]), hands };
}

/** The roomiest seating that can be read in a box, and the em at which it fills that box. */
export function seatingFor(box: Size, playing: boolean): Fit {
  const emOf = (seating: Seating) => {
    const needs = NEEDS[seating];
    const down = box.height / needs.playing;
    const squeezed = playing ? 0 : Math.min(COMFORTABLE_EM, box.height / needs.bidding);
    return Math.min(box.width / needs.width, Math.max(down, squeezed));
  };
  const round: Seating[] = box.width > 1.3 * box.height ? ["wide", "narrow"] : ["narrow"];
  const seating = round.find((candidate) => emOf(candidate) >= LEGIBLE_EM[candidate]) ?? "row";
  return { seating, em: emOf(seating) };
}

/** The width of the upcard, in em, at which it keeps clear of the bids above and below it. */
export function upcardWidth(seating: Seating, heightInEm: number): number {
  const { most, around } = UPCARD[seating];
  return Math.min(most, (heightInEm - around) / CARD_HEIGHT);
}

/** The hand under the table, beside it, or under it with the facts and the banner either side. */
export type Shape = "upright" | "sideways" | "spread";

export interface Plan {
  shape: Shape;
  dockWidth: number;
  cardWidth: number;
  factsEm: number;
}

/** In units: a target, the gap between pieces, and the room that the spread shape needs. */
const TARGET = 2.75;
const GAP = 0.5;
const SPREAD = { width: 68, height: 36 };
/** The width of the facts, in their own em. */
const FACTS_WIDTH = 20.6;

/** Chooses the screen's shape, and the sizes of the dock, the cards and the facts. */
export function planFor({ width, height }: Size, unit: number): Plan {
  const spread = width >= SPREAD.width * unit && height >= SPREAD.height * unit;
  const shape = width <= height ? "upright" : spread ? "spread" : "sideways";
  const { dockWidth, factsWidth, tallest } = {
    upright: { dockWidth: width, factsWidth: width, tallest: 0.138 * height },
    sideways: {
      dockWidth: 0.47 * width,
      factsWidth: 0.53 * width - (TARGET + GAP) * unit,
      tallest: 0.255 * height,
    },
    spread: { dockWidth: 30 * unit, factsWidth: width, tallest: 0.16 * height },
  }[shape];
  // The dealer holds six cards, and a target's width of each must show.
  const widest = Math.min(0.29 * dockWidth, dockWidth - (5 * TARGET + GAP) * unit);
  const factsEm = Math.min(shape === "spread" ? 1.25 * unit : unit, factsWidth / FACTS_WIDTH);
  return { shape, dockWidth, cardWidth: Math.max(3 * unit, Math.min(widest, tallest)), factsEm };
}

/** The sizes to try for a table's words: the reader's own, then smaller ones down to a floor. */
export function textSizes(wanted: number, unit: number): number[] {
  const floor = Math.min(wanted, 0.875 * unit);
  const sizes = [];
  for (let size = wanted; size > floor; size *= 0.87) sizes.push(size);
  return [...sizes, floor];
}
