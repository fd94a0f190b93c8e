import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import { Sheet } from "../../components/Sheet";
import type { PlayerView, SeatNumber } from "../../protocol/types";
import { LEVELS } from "../../protocol/values";
import { seatText as text } from "../../text/room";
import { NameForm } from "./NameForm";
import type { RoomProps } from "./room";
import roomStyles from "./room.module.css";
import { seatChoices } from "./seating";

interface Props extends RoomProps {
  seat: SeatNumber;
  onClose: () => void;
}

/** What this viewer can do with one seat. */
export function SeatSheet({ room, seat, onClose }: Props) {
  const [renaming, setRenaming] = useState(false);
  const player = room.table.seats[seat] as PlayerView;
  const choices = seatChoices(room, seat);
  const mine = room.you.seat === seat;

  if (renaming) {
    return (
      <Sheet title={text.rename} onClose={onClose}>
        <NameForm
          connection={room.connection}
          current={room.you.name}
          submit={text.save}
          onDone={onClose}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={player.kind === "empty" ? text.open : player.name} onClose={onClose}>
      {room.you.control && (
        <Choice
          label={player.member === null ? text.level : text.standInLevel}
          value={player.level}
          choices={LEVELS.map((value) => ({ value, label: text.levels[value] }))}
          onChange={(level) => room.send({ type: "set_level", seat, level })}
        />
      )}
      <div class={roomStyles.list}>
        {choices.map(({ label, icon, command }) => (
          <Button
            key={label}
            icon={icon}
            onClick={() => {
              room.send(command);
              onClose();
            }}
          >
            {label}
          </Button>
        ))}
        {mine && (
          <Button icon="pencil" onClick={() => setRenaming(true)}>
            {text.rename}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
