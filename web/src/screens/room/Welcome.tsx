import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Notice } from "../../components/Notice";
import { LargePrint } from "../../components/SettingsEditor";
import { common } from "../../text/common";
import { joinText as text } from "../../text/room";
import { Entrance } from "./Entrance";
import formStyles from "./fields.module.css";
import { RoomCode } from "./RoomCode";
import { invited } from "./RoomNotice";
import { hostedHere, type RoomProps } from "./room";
import styles from "./Welcome.module.css";

/** The page that asks a guest who followed a link for their name. */
export function Welcome({ room }: RoomProps) {
  // Whoever made the room is never locked out of it.
  const locked = room.table.locked && !room.you.may_delete;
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
      {displaced && !room.you.claims?.own && (
        <Notice icon="phone">{text.displaced[displaced]}</Notice>
      )}
      <Entrance
        connection={room.connection}
        claims={room.you.claims}
        closed={locked && <p>{!room.you.removed && text.askToUnlock}</p>}
        onJoined={inviteIfHost}
      />
      {room.outage && <Notice icon="wifi">{room.outage}</Notice>}
      {invited(room)}
    </main>
  );
}
