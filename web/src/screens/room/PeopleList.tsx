import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Name } from "../../components/Name";
import { Sheet } from "../../components/Sheet";
import { Toggle } from "../../components/Toggle";
import type { WaitingView } from "../../protocol/types";
import { peopleText as text } from "../../text/roomSheets";
import styles from "./PeopleList.module.css";
import { MergeEntries } from "./PersonPicker";
import type { RoomProps } from "./room";

type Person = Pick<WaitingView, "member" | "name"> & Partial<WaitingView>;

/**
 * Everyone in the room, in the order that they play. The host can also lock it or remove somebody.
 */
export function PeopleList({ room }: RoomProps) {
  const { table, you, send } = room;
  const [toRemove, setToRemove] = useState<number>();
  const seated = table.seats.filter(({ member }) => member !== null) as Person[];
  const everyone = [...seated, ...table.queue];
  const isHost = you.control && you.has_a_say;
  const guest = everyone.find(({ member }) => member === toRemove);

  const row = (person: Person) => (
    <li key={person.member} class={styles.person}>
      <span>
        <Name name={person.name} among={everyone.map(({ name }) => name)} wraps />
        <span class={styles.state}>
          {[person.member === you.member && text.you, text.state(person)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      {isHost && person.member !== you.member && (
        <Button aria-label={text.removeOne(person.name)} onClick={() => setToRemove(person.member)}>
          {text.remove}
        </Button>
      )}
    </li>
  );

  return (
    <>
      {you.member !== null && (
        <Toggle
          label={text.stepOut}
          hint={text.stepOutHint}
          checked={you.stepped_out}
          onChange={(out) => send({ type: out ? "step_out" : "step_in" })}
        />
      )}
      {you.control && (
        <Toggle
          label={text.lock}
          hint={text.lockHint}
          checked={table.locked}
          onChange={(locked) => send({ type: "configure", locked })}
        />
      )}
      <section>
        <h3>{text.waiting}</h3>
        <ol class={styles.people}>{table.queue.map(row)}</ol>
        {!table.queue.length && <p class="soft">{text.nobodyWaits}</p>}
      </section>
      {seated.length > 0 && (
        <section>
          <h3>{text.playing}</h3>
          <ul class={styles.people}>{seated.map(row)}</ul>
        </section>
      )}
      {isHost && <MergeEntries people={you.claims?.people} send={send} />}
      {guest && <Removal room={room} guest={guest} onClose={() => setToRemove(undefined)} />}
    </>
  );
}

function Removal({ room, guest, onClose }: RoomProps & { guest: Person; onClose: () => void }) {
  const remove = () => room.send({ type: "remove", member: guest.member });
  // Locked first, so that there is no moment in which to come back.
  const lockOut = async () => (await room.send({ type: "configure", locked: true })) && remove();
  return (
    <Sheet title={text.removeTitle(guest.name)} onClose={onClose}>
      <p>{text.removeDetail(room.table.locked)}</p>
      <Button onClick={onClose}>{text.keep}</Button>
      <Button icon="leave" onClick={remove}>
        {text.remove}
      </Button>
      {!room.table.locked && (
        <Button icon="lock" onClick={lockOut}>
          {text.removeAndLock}
        </Button>
      )}
    </Sheet>
  );
}
