import { remembered, withDefaults } from "./remembered";

/** The games that the home page offers to continue. */
export interface Waiting {
  /** The score of an unfinished solo game, the player's side first, such as "7–4"; or "". */
  soloScore: string;
  /** The code of a room in which this device has a seat; or "". */
  roomCode: string;
  /** The code of a room that this device was the big screen of; or "". */
  bigScreenCode: string;
}

const NOTHING: Waiting = { soloScore: "", roomCode: "", bigScreenCode: "" };

export const waiting = remembered("waiting", 1, (found) => withDefaults(NOTHING, found));

export function setWaiting(changes: Partial<Waiting>): void {
  waiting.set({ ...waiting.value, ...changes });
}
