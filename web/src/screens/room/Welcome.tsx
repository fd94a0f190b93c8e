import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Notice } from "../../components/Notice";
import { LargePrint } from "../../components/SettingsEditor";
import type { SeatNumber } from "../../protocol/types";
import { common } from "../../text/common";
import { joinText as text } from "../../text/room";
import formStyles from "./fields.module.css";
import { NameForm } from "./NameForm";
import { RoomCode } from "./RoomCode";
import { RoomNotice } from "./RoomNotice";
import { hostedHere, type RoomProps } from "./room";
import styles from "./Welcome.module.css";

/** The page that asks a guest who followed a link for their name. */
export function Welcome({ room }: RoomProps) {
  const { locked } = room.table;
  const { displaced } = room.you;
  const people = room.table.seats.filter((player) => player.kind === "person");
  const inviteIfHost = () => hostedHere.delete(room.info.code) && room.open("invite");
  return (
    <main class={classes(styles.welcome, formStyles.form, "stack")}>
      <Button class={styles.home} icon="home" label={common.home} to="/" />
      <RoomCode code={room.info.code} />
      <div>
        <h1>{locked ? text.locked : text.welcome}</h1>
        <p class="soft">{people.length ? text.here(people.map(({ name }) => name)) : text.first}</p>
      </div>
      <LargePrint />
      {room.you.removed && <Notice icon="leave">{text.removed}</Notice>}
      {displaced && <Notice icon="phone">{text.displaced[displaced]}</Notice>}
      {locked ? (
        <LockedOut room={room} />
      ) : (
        <NameForm connection={room.connection} submit={text.join} onDone={inviteIfHost} />
      )}
      <RoomNotice room={room} />
    </main>
  );
}

/** In a locked room, lets a player on a new phone ask for their own seat. */
function LockedOut({ room: { table, you, send } }: RoomProps) {
  if (you.removed || you.request !== null) return null;
  return (
    <>
      <p>{text.askToUnlock}</p>
      {table.seats.map(
        ({ name, away }, seat) =>
          away && (
            <Button
              key={seat}
              onClick={() => send({ type: "ask_for_seat", seat: seat as SeatNumber })}
            >
              {text.iAm(name)}
            </Button>
          ),
      )}
    </>
  );
}
