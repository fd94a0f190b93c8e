import { classes } from "../../../components/classes";
import { TextField } from "../../../components/TextField";
import { Toggle } from "../../../components/Toggle";
import type { NamesReply, ReadName } from "../../../protocol/types";
import { isolated } from "../../../text/people";
import { namesText as text } from "../../../text/tournamentHost";
import shared from "../tournament.module.css";
import styles from "./host.module.css";

interface Props {
  read: NamesReply;
  onChange: (read: NamesReply) => void;
}

const lineOf = ({ name, partner }: ReadName) =>
  partner ? `${isolated(name)} & ${isolated(partner)}` : isolated(name);

/** The names that were read from a list. Those in doubt come first, to mend, keep or leave out. */
export function NamesRead({ read, onChange }: Props) {
  const { people, skipped } = read;
  const doubtful = people.filter(({ doubt }) => doubt);
  const clear = people.filter(({ doubt }) => !doubt);
  const change = (person: ReadName, changes: Partial<ReadName>) =>
    onChange({
      ...read,
      people: people.map((one) => (one === person ? { ...one, ...changes } : one)),
    });

  const field = (person: ReadName, part: "name" | "partner") => (
    <TextField
      label={text[part]}
      value={person[part] ?? ""}
      maxLength={100}
      onChange={(typed) => change(person, { [part]: typed, keep: true })}
    />
  );
  return (
    <>
      {doubtful.length > 0 && <h3>{text.toCheck(doubtful.length)}</h3>}
      {doubtful.map((person, index) => (
        <div key={index} class={classes(styles.doubt, "panel")} data-doubt={person.doubt}>
          <Toggle
            label={text.include(lineOf(person))}
            hint={person.doubt ? text.doubts[person.doubt] : undefined}
            checked={person.keep}
            onChange={(keep) => change(person, { keep })}
          />
          {field(person, "name")}
          {person.partner !== null && field(person, "partner")}
        </div>
      ))}
      {clear.length > 0 && (
        <div class={shared.tight}>
          <h3>{text.clear(clear.length)}</h3>
          <p class={shared.hint}>{text.leaveOut}</p>
          <div class={styles.clear} translate={false}>
            {clear.map((person, index) => (
              <button
                key={index}
                type="button"
                aria-pressed={person.keep}
                onClick={() => change(person, { keep: !person.keep })}
              >
                {lineOf(person)}
              </button>
            ))}
          </div>
        </div>
      )}
      {skipped.length > 0 && <p class={shared.hint}>{text.skipped(skipped)}</p>}
    </>
  );
}
