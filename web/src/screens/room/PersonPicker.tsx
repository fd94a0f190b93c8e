/** Picking people from a room's or a tournament's list: to be one of them, or to merge two. */

import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Sheet } from "../../components/Sheet";
import type { ListedPerson, Merge } from "../../protocol/types";
import { mergeText, pickerText as text } from "../../text/claims";
import { isolated } from "../../text/people";
import type { RoomConnection } from "../../transport/connection";
import { sendOrExplain } from "./room";
import roomStyles from "./room.module.css";

/** With more than this many people missing, their names are behind a button. */
const OFFERED_AT_ONCE = 4;

interface NamesProps {
  people: ListedPerson[];
  label?: (name: string) => string;
  onPick: (person: ListedPerson) => void;
}

function Names({ people, label = isolated, onPick }: NamesProps) {
  const byName = [...people].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <div class={roomStyles.list}>
      {byName.map((person) => (
        <Button key={person.id} icon="person" onClick={() => onPick(person)}>
          {label(person.name)}
        </Button>
      ))}
    </div>
  );
}

interface WhoAreYouProps {
  connection: RoomConnection;
  people: ListedPerson[];
  /** A name that was typed, and turned out to be somebody's. */
  taken: string;
  onDismiss: () => void;
}

/** Lets a newcomer say "I am Walt". */
export function WhoAreYou({ connection, people, taken, onDismiss }: WhoAreYouProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    onDismiss();
  };
  const claim = ({ id }: ListedPerson) => {
    close();
    sendOrExplain(connection, { type: "claim", person: id });
  };
  const names = (some: ListedPerson[]) => <Names people={some} label={text.iAm} onPick={claim} />;
  const missing = people.filter(({ here }) => !here);
  const offered = missing.length > OFFERED_AT_ONCE ? [] : missing;
  const namesake = people.find(
    ({ name }) => !name.localeCompare(taken.trim(), undefined, { sensitivity: "accent" }),
  );
  if (namesake) {
    return (
      <Sheet title={text.isThisYou} onClose={close}>
        <p>{text.namesake(namesake.name)}</p>
        {names([namesake])}
        <Button onClick={close}>{text.somebodyElse}</Button>
      </Sheet>
    );
  }
  if (isOpen) {
    return (
      <Sheet title={text.title} onClose={close}>
        <p>{text.detail}</p>
        {names(people)}
      </Sheet>
    );
  }
  return (
    <>
      {offered.length > 0 && <p class={classes(roomStyles.aside, "soft")}>{text.onANewPhone}</p>}
      {names(offered)}
      {offered.length < people.length && (
        <Button kind="quiet" icon="phone" onClick={() => setOpen(true)}>
          {text.open}
        </Button>
      )}
    </>
  );
}

interface MergeProps {
  people?: ListedPerson[];
  send: (command: Merge) => Promise<boolean>;
}

/** A host's button for making two entries one, with the questions that follow it. */
export function MergeEntries({ people = [], send }: MergeProps) {
  const [picked, setPicked] = useState<ListedPerson[]>();
  if (people.length < 2) return null;
  const [kept, gone] = picked ?? [];
  const close = () => setPicked(undefined);
  const merge = async (person: number, into: number) =>
    (await send({ type: "merge", person, into })) && close();
  return (
    <>
      <Button icon="people" onClick={() => setPicked([])}>
        {mergeText.open}
      </Button>
      {picked && (
        <Sheet key={picked.length} title={mergeText.open} onClose={close}>
          {kept && gone ? (
            <>
              <p>{mergeText.question(gone.name, kept.name)}</p>
              <div class={roomStyles.row}>
                <Button onClick={() => setPicked([])}>{mergeText.back}</Button>
                <Button onClick={() => merge(gone.id, kept.id)}>{mergeText.agree}</Button>
              </div>
            </>
          ) : (
            <>
              <p>{kept ? mergeText.second(kept.name) : mergeText.first}</p>
              <Names
                people={people.filter(({ id }) => id !== kept?.id)}
                onPick={(person) => setPicked([...picked, person])}
              />
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
