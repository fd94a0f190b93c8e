import "./room.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { useTitle } from "../../components/useTitle";
import type { Refused, Role } from "../../protocol";
import { useStore } from "../../store";
import { common } from "../../text/common";
import { lobbyText, connectionText as text } from "../../text/room";
import { setWaiting, waiting } from "../../waiting";
import { readCode } from "./code";
import { RoomSheet } from "./RoomSheet";
import { connect, type Room, type SheetName, sendOrExplain } from "./room";
import { inGame } from "./seatChoices";
import { useLasting } from "./useLasting";
import { useWakeLock } from "./useWakeLock";

const ADRIFT_MS = 1500;

interface Props {
  code?: string;
  as: Role;
  children: (room: Room) => ComponentChildren;
}

/** Stays connected to a room, and shows its children once there is a view to show. */
export function InRoom({ code = "", as: role, children }: Props) {
  const [connection] = useState(() => connect(readCode(code), role));
  useEffect(() => () => connection.close(), [connection]);
  const { status, info, view, refusal } = useStore(connection.state);
  const adrift = useLasting(status === "connecting", ADRIFT_MS);
  useWakeLock();
  useTitle(lobbyText.room(connection.code));

  // The first deal clears whatever was open over the lobby.
  const [sheet, open] = useState<SheetName>();
  const playing = view && inGame(view.table);
  useEffect(() => {
    if (playing) open(undefined);
  }, [playing]);

  const gone = refusal?.code === "no_such_room";
  const belongs = !gone && view && (role === "screen" || view.you.member !== null);
  useEffect(() => {
    const slot = role === "screen" ? "bigScreenCode" : "roomCode";
    if (belongs) setWaiting({ [slot]: connection.code });
    else if (belongs === false && waiting.value[slot] === connection.code) {
      setWaiting({ [slot]: "" });
    }
  }, [belongs, role, connection]);

  if (status === "refused" && refusal) {
    return <TurnedAway code={connection.code} as={role} refusal={refusal} />;
  }
  if (!info || !view) {
    const detail = refusal?.message ?? (adrift ? text.unreachable : undefined);
    return <Message title={text.finding} detail={detail} busy />;
  }
  const send: Room["send"] = (command) => sendOrExplain(connection, command);
  const room = { table: view.table, you: view.you, info, connection, adrift, send, open };
  return (
    <>
      {children(room)}
      {sheet && <RoomSheet room={room} name={sheet} onClose={() => open(undefined)} />}
    </>
  );
}

function TurnedAway({ code, as: role, refusal }: { code: string; as: Role; refusal: Refused }) {
  const gone = refusal.code === "no_such_room";
  return (
    <Message
      title={gone ? text.noRoom : text.closed}
      detail={gone ? text.wrongCode(code) : refusal.message}
    >
      {gone ? (
        <Button kind="primary" to={role === "screen" ? "/tv" : "/join"}>
          {text.enterCode}
        </Button>
      ) : (
        <Button kind="primary" onClick={() => location.reload()}>
          {common.tryAgain}
        </Button>
      )}
      <Button to="/host">{text.newRoom}</Button>
      <Button kind="quiet" to="/">
        {common.home}
      </Button>
    </Message>
  );
}
