import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { toast } from "../../components/Toast";
import { Toggle } from "../../components/Toggle";
import { changeSettings, settings } from "../../device/settings";
import type { Remark } from "../../protocol/types";
import { talkText as text } from "../../text/roomSheets";
import { remarks } from "../../text/table";
import type { RoomProps } from "./room";
import roomStyles from "./room.module.css";

/** The remarks that a player can make, and a switch that hides everyone's. */
export function Talk({ room, onSaid }: RoomProps & { onSaid: () => void }) {
  const { tableTalk } = useStore(settings);
  async function say(remark: Remark) {
    onSaid();
    const answer = await room.connection.say(remark);
    if (answer.type === "refused") toast(answer.message);
  }
  return (
    <>
      {room.you.member !== null && (
        <div class={roomStyles.row}>
          {(Object.keys(remarks) as Remark[]).map((remark) => (
            // Said late, after a reconnection, it would be about something else.
            <Button key={remark} disabled={room.outage !== null} onClick={() => say(remark)}>
              {remarks[remark]}
            </Button>
          ))}
        </div>
      )}
      <Toggle
        label={text.show}
        checked={tableTalk}
        onChange={(on) => changeSettings({ tableTalk: on })}
      />
    </>
  );
}
