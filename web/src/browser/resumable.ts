import { persisted, withDefaults } from "./persisted";

/** The games that the home page offers to continue. */
export interface Resumable {
  /** The score of an unfinished solo game, the player's side first, such as "7–4"; or "". */
  soloScore: string;
  /** The code of a room in which this device has a seat; or "". */
  roomCode: string;
  /** The code of a room that this device was the big screen of; or "". */
  bigScreenCode: string;
  /** When this device last entered either room, in milliseconds since 1970. */
  enteredAt: number;
}

/** How long Continue offers a room. After that, the room's code still leads back to the seat. */
const ROOM_OFFERED_MS = 24 * 3600 * 1000;

const NO_ROOMS = { roomCode: "", bigScreenCode: "" };

export const resumable = persisted<Resumable>("waiting", 1, (found) => {
  const games = withDefaults({ soloScore: "", ...NO_ROOMS, enteredAt: Date.now() }, found);
  return Date.now() - games.enteredAt > ROOM_OFFERED_MS ? { ...games, ...NO_ROOMS } : games;
});

export function setResumable(changes: Partial<Resumable>): void {
  resumable.set({ ...resumable.value, ...changes });
}
