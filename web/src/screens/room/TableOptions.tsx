import { Choice } from "../../components/Choice";
import { Notice } from "../../components/Notice";
import { OptionsEditor } from "../../components/OptionsEditor";
import { Toggle } from "../../components/Toggle";
import type { Clock, Configure, GameOptions } from "../../protocol/types";
import { PACES } from "../../protocol/values";
import { optionsLine } from "../../text/options";
import { tableOptionsText as text } from "../../text/room";
import { DeleteRoom } from "./DeleteRoom";
import type { RoomProps } from "./room";
import roomStyles from "./room.module.css";
import { inGame } from "./seating";

const CLOCKS: Clock[] = [0, 30, 60];

/** The room's rules, pace, clock and hints, which only the host can change. */
export function TableOptions({ room: { table, you, info, connection, send } }: RoomProps) {
  const configure = (changes: Omit<Configure, "type">) => send({ type: "configure", ...changes });
  const fixed = !you.control || inGame(table);

  // Only what changed is sent, so that on a slow network one tap does not undo the one before.
  const changeRules = (chosen: GameOptions) => {
    const options = {};
    for (const [name, value] of Object.entries(chosen)) {
      if (value !== table.options[name as keyof GameOptions]) {
        Object.assign(options, { [name]: value });
      }
    }
    configure({ options });
  };

  return (
    <>
      {!you.control && <Notice>{text.onlyHost}</Notice>}
      <div class={roomStyles.tableOptions}>
        {!fixed && (
          <OptionsEditor options={table.options} onChange={changeRules} base={info.join_url} />
        )}
        <div class="stack">
          <Choice
            label={text.pace}
            value={table.pace}
            choices={PACES.map((value) => ({ value, label: text.paces[value] }))}
            onChange={(pace) => configure({ pace })}
            disabled={!you.control}
          />
          <Choice
            label={text.clock}
            value={table.clock}
            choices={CLOCKS.map((value) => ({ value, label: text.seconds(value) }))}
            onChange={(clock) => configure({ clock })}
            disabled={!you.control}
          />
          <Toggle
            label={text.hints}
            hint={text.hintsHint}
            checked={table.hints}
            onChange={(hints) => configure({ hints })}
            disabled={fixed}
          />
        </div>
      </div>
      {fixed && (
        <p class="soft">
          {optionsLine(table.options)}. {inGame(table) && text.betweenGames}
        </p>
      )}
      {you.may_delete && <DeleteRoom connection={connection} what="room" />}
    </>
  );
}
