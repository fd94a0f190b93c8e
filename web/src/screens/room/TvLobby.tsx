import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { TvFrame } from "../../components/TvFrame";
import { common } from "../../text/common";
import { menuText, lobbyText as text } from "../../text/room";
import { tableText } from "../../text/table";
import { Invite } from "./Invite";
import {
  AskForControl,
  LobbyFacts,
  LobbyTools,
  OfferTournament,
  offersTournament,
  Start,
} from "./LobbyControls";
import { playHere, useIsPhoneSized } from "./PlayHere";
import { RoomNotice } from "./RoomNotice";
import type { RoomProps } from "./room";
import roomStyles from "./room.module.css";
import { Seats } from "./Seats";
import styles from "./TvLobby.module.css";

/** The lobby on a big screen: the invitation, the seats and Start. */
export function TvLobby({ room }: RoomProps) {
  const onPhone = useIsPhoneSized();
  return (
    <TvFrame class={styles.frame}>
      <main class={styles.lobby} data-phase="lobby">
        <div class={styles.header}>
          <Button icon="home" label={common.home} to="/" />
          <h1>{text.heading}</h1>
          <RoomNotice room={room} />
          {!onPhone && <OfferTournament room={room} class={styles.aside} />}
          {!onPhone && !offersTournament(room) && (
            <>
              <Button
                kind="quiet"
                class={styles.aside}
                icon="person"
                onClick={() => playHere(room)}
              >
                {text.playHere}
              </Button>
              <Button kind="quiet" class={styles.aside} icon="tv" to="/tv">
                {text.otherRoom}
              </Button>
            </>
          )}
          <Button icon="people" label={menuText.people} onClick={() => room.open("people")} />
          <Button icon="book" label={tableText.rules} onClick={() => room.open("rules")} />
        </div>
        {onPhone && (
          <div class={styles.phone}>
            <Button kind="primary" large icon="phone" onClick={() => playHere(room)}>
              {text.playOnPhone}
            </Button>
            <p class={classes(roomStyles.aside, "soft")}>{text.playOnPhoneHint}</p>
            <OfferTournament room={room} />
            <p class={classes(roomStyles.rule, "soft")}>{text.orBigScreen}</p>
          </div>
        )}
        <Invite info={room.info} locked={room.table.locked} class={styles.invite} />
        <div class={styles.table}>
          <Seats room={room} big />
          <LobbyFacts room={room} />
          <div class={styles.controls}>
            {room.you.control ? (
              <LobbyTools room={room} />
            ) : (
              <AskForControl room={room} class={styles.ask} />
            )}
            <Start room={room} quietly={onPhone} />
          </div>
        </div>
      </main>
    </TvFrame>
  );
}
