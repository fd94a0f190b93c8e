import { Clock } from "../../table/Clock";
import { isolated } from "../../text/people";
import { seatText as text } from "../../text/room";
import type { RoomProps } from "./room";
import styles from "./room.module.css";
import { inGame } from "./seating";

/** The move clock and whose it is, for wherever the table is hidden. It keeps its place. */
export function TurnClock({ room: { table, you } }: RoomProps) {
  if (!table.clock || !inGame(table)) return null;
  const turn = table.hand?.turn ?? -1;
  const mover = table.ms_left !== null && table.seats[turn];
  return (
    <div class={styles.turnClock}>
      <Clock key={table.step} table={table} aloud={turn === you.seat} />
      {mover && <span>{turn === you.seat ? text.you : isolated(mover.name)}</span>}
    </div>
  );
}
