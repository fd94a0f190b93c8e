/** Names the players from one viewer's seat, whose own is "you", and looks up who plays with whom. */
import type { PlayerView, SeatingView, Sentence } from "../protocol/types";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Stops a name in Arabic or Hebrew from reordering the sentence around it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** The name of whoever holds a seat, unless it is a bot's or empty. */
export const personIn = ({ kind, name }: Pick<PlayerView, "kind" | "name">) =>
  kind === "person" ? name : undefined;

/** The seats of each side, by side. */
export function seatsBySide(seats: readonly SeatingView[]): number[][] {
  const sides: number[][] = [];
  seats.forEach(({ side }, seat) => {
    sides[side] = [...(sides[side] ?? []), seat];
  });
  return sides;
}

/** A list that begins at `index` and goes round. */
export const startingAt = <T>(list: readonly T[], index: number) => [
  ...list.slice(index),
  ...list.slice(0, index),
];

/** The players at a table, as one viewer speaks of them. */
export class People {
  constructor(
    readonly names: string[],
    private readonly seats: readonly SeatingView[],
    readonly me: number | null = null,
    /** The seat that the table is drawn from. A review sits in one, yet calls nobody "you". */
    readonly chair = me,
  ) {}

  sideOf(seat: number): number {
    return this.seats[seat]?.side ?? 0;
  }

  partnerOf(seat: number): number {
    return this.seats[seat]?.partner ?? seat;
  }

  seatsOf(side: number): number[] {
    return seatsBySide(this.seats)[side] ?? [];
  }

  /** Every side, the chair's first. */
  get sides(): number[] {
    return startingAt([...seatsBySide(this.seats).keys()], this.sideOf(this.chair ?? 0));
  }

  /** Every seat, clockwise from the chair. */
  get clockwise(): number[] {
    return startingAt([...this.seats.keys()], this.chair ?? 0);
  }

  /** "Ana", or "You" to begin a sentence. */
  subject(seat: number): string {
    return seat === this.me ? "You" : isolated(this.names[seat] ?? "");
  }

  /** "Ana", or "you" within a sentence. */
  object(seat: number): string {
    return seat === this.me ? "you" : this.subject(seat);
  }

  /** "Ana passes" or "You pass". */
  does(seat: number, yourVerb: string, theirVerb = `${yourVerb}s`): string {
    return `${this.subject(seat)} ${seat === this.me ? yourVerb : theirVerb}`;
  }

  /** "Us" and "Them" for a player; the partners' names for anyone else. */
  side(side: number): string {
    if (this.me !== null) return this.sideOf(this.me) === side ? "Us" : "Them";
    return this.seatsOf(side)
      .map((seat) => this.subject(seat))
      .join(" & ");
  }

  /** Fills the gaps in one of Python's sentences. The viewer is named first: "You and Ben win!" */
  say(sentence: Sentence): string {
    return sentence.replace(/\{([^{}]+)\}/g, (_, gap: string, offset: number) => {
      const [listed = "", yourVerb, theirVerb] = gap.split("|");
      if (yourVerb) return this.does(Number(listed), yourVerb, theirVerb);
      const seats = listed.split(",").map(Number);
      return startingAt(seats, Math.max(0, seats.indexOf(this.me ?? -1)))
        .map((seat) => (offset ? this.object(seat) : this.subject(seat)))
        .join(" and ");
    });
  }
}
