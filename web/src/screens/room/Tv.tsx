import type { ScreenProps } from "../../browser/router";
import { Button } from "../../components/Button";
import { lazy } from "../../components/lazy";
import { BigScreen } from "../../table/BigScreen";
import { inviteText, lobbyText } from "../../text/room";
import { InRoom } from "./InRoom";
import { shortAddress } from "./Invite";
import { AskForControl } from "./LobbyControls";
import { Menu, Rematch } from "./Menu";
import { PlayOnThisPhone, playHere, useIsPhoneSized } from "./PlayHere";
import { RoomNotice } from "./RoomNotice";
import type { RoomProps } from "./room";
import { whoIsAsleep, whoIsNext } from "./seating";
import { TvLobby } from "./TvLobby";

const NAMED_IN_LINE = 2;

const Tournament = lazy(async () => (await import("../tournament/OnScreen")).OnScreen);

/** A room's big screen. It is sent the public view and nothing else. */
export default function Tv({ params }: ScreenProps) {
  return (
    <InRoom code={params.code} as="screen" Tournament={Tournament}>
      {(room) => (room.table.phase === "lobby" ? <TvLobby room={room} /> : <Game room={room} />)}
    </InRoom>
  );
}

function Game({ room }: RoomProps) {
  const { code, join_url: url } = room.info;
  const onPhone = useIsPhoneSized();
  const line = [whoIsNext, whoIsAsleep].map((who) => who(room.table, NAMED_IN_LINE));
  const address = room.table.locked ? inviteText.locked : url && shortAddress(url, "/join");
  return (
    <BigScreen
      view={room}
      room={{ code, address }}
      banner={<RoomNotice room={room} otherwise={onPhone && <PlayOnThisPhone room={room} />} />}
      menu={(close) => (
        <Menu room={room} close={close}>
          <AskForControl room={room} onAsk={close} />
          <Button icon="person" onClick={() => playHere(room)}>
            {lobbyText.playHere}
          </Button>
        </Menu>
      )}
      actions={line.some(Boolean) && <b data-part="next-up">{line.filter(Boolean).join(" · ")}</b>}
      gameOverActions={<Rematch room={room} />}
    />
  );
}
