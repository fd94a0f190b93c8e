import { HintButton, HintPanel } from "../../coach/HintButton";
import { useHint } from "../../coach/useHint";
import type { ScreenProps } from "../../routes";
import { HandScreen } from "../table/HandScreen";
import { InRoom } from "./InRoom";
import { Menu, Rematch } from "./Menu";
import { PhoneLobby } from "./PhoneLobby";
import { Prompt } from "./Prompt";
import type { RoomProps } from "./room";
import { Welcome } from "./Welcome";

/** One guest's own screen, from giving a name to the last rematch. */
export default function Phone({ params }: ScreenProps) {
  return (
    <InRoom code={params.code} as="phone">
      {(room) => (room.you.member === null ? <Welcome room={room} /> : <Guest room={room} />)}
    </InRoom>
  );
}

function Guest({ room }: RoomProps) {
  const { table } = room;
  const hint = useHint(room.you.position);
  if (table.phase === "lobby") return <PhoneLobby room={room}>{null}</PhoneLobby>;
  const menu = (close: () => void) => <Menu room={room} close={close} />;
  return (
    <HandScreen
      view={room}
      onAction={(action, step) => room.send({ type: "act", step, action })}
      banner={
        <>
          <Prompt room={room} />
          {table.hints && <HintPanel hint={hint} />}
        </>
      }
      toolbar={table.hints && room.you.seat !== null && <HintButton hint={hint} />}
      hint={hint.action}
      menu={menu}
      gameOverActions={<Rematch room={room} />}
    />
  );
}
