/** A scene is what the table's components draw: a view, and the seat that it is seen from. */
import type { ComponentChildren } from "preact";
import type { GameOptions, HandView, PlayerView, TableView, View } from "../protocol/types";
import { People } from "../text/people";

/** What a mode of play adds to a table screen. */
export interface TableProps {
  view: View;
  /** Notices beside the table. */
  banner?: ComponentChildren;
  /** Items at the top of the menu. */
  menu?: (close: () => void) => ComponentChildren;
  /** A button or two under the prompt, whenever no bid is asked for. The main one comes last. */
  actions?: ComponentChildren;
  /** The main one comes first. */
  gameOverActions?: ComponentChildren;
  /** Sheets of the caller's own. */
  children?: ComponentChildren;
}

/** As much of a table as a recorded game has too. */
export interface PublicTable
  extends Pick<TableView, "phase" | "step" | "cue" | "score" | "ms_left" | "hands_left"> {
  seats: SeatedPlayer[];
  remarks?: TableView["remarks"];
  options: Pick<GameOptions, "hands" | "win_by_two"> & { target: number | null };
}

export type SeatedPlayer = Pick<PlayerView, "name" | "kind" | "away" | "stand_in"> & {
  member?: number | null;
};

/** What lies open on a table, and the chair that it is drawn from. */
export interface PublicScene {
  table: PublicTable;
  hand: HandView;
  people: People;
  /** The action whose card stands out among the revealed ones. */
  chosen?: string | null;
}

/** A view that has a hand, as seen from one chair. */
export interface Scene extends View, Omit<PublicScene, "table"> {}

/** The scene for a view, or null in the lobby. */
export function sceneOf({ table, you }: View): Scene | null {
  const names = table.ending?.names ?? table.seats.map(({ name }) => name);
  // People may change seats once a game has ended.
  const me = table.ending ? you.sat : you.seat;
  return table.hand && { table, you, hand: table.hand, people: new People(names, table.seats, me) };
}

/** For each place: the way to it from the middle, how its card lies, and its turn in a row. */
const PLACES = {
  south: { "--x": 0, "--y": 1, "--tilt": "2deg", "--column": 3 },
  west: { "--x": -1, "--y": 0, "--tilt": "-4deg", "--column": 0 },
  north: { "--x": 0, "--y": -1, "--tilt": "-2deg", "--column": 1 },
  east: { "--x": 1, "--y": 0, "--tilt": "4deg", "--column": 2 },
};

type Place = keyof typeof PLACES;

/** The places in use, clockwise from the viewer's, by the number of seats. */
const LAYOUTS: Record<number, Place[]> = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
};

/** Where a seat is drawn: the viewer's own is nearest. */
export function placeOf(seat: number, { people }: PublicScene): Place {
  const seats = people.clockwise;
  return LAYOUTS[seats.length]?.[seats.indexOf(seat)] ?? "south";
}

/** The custom properties that lead from the middle of the table to a seat. */
export const towards = (seat: number, scene: PublicScene) => PLACES[placeOf(seat, scene)];
