import { classes } from "../../../components/classes";
import { Icon } from "../../../components/Icon";
import type { ColumnRole, ListLayout, NamesReply, ReadName } from "../../../protocol/types";
import { namesText as text } from "../../../text/tournamentHost";
import styles from "./NamesTable.module.css";

/** A heading is never further down than this. */
const HEADING_ROWS = 20;

interface Props {
  read: NamesReply;
  onToggle: (person: ReadName) => void;
  onLayout: (layout: ListLayout) => void;
}

/** A list as rows and columns, with who each row adds. The host can change how it is read. */
export function NamesTable({ read, onToggle, onLayout }: Props) {
  const { rows, people } = read;
  const { heading, columns = [] } = read.layout;
  // A single column would only repeat the names.
  const shown = columns.length > 1 ? columns : [];
  function setRole(place: number, role: ColumnRole) {
    // Calling the first names surnames most likely means that the two are the other way round.
    const isASwap = [role, columns[place]].sort().join() === "first,last";
    const others = columns.map((was) => (isASwap && was === role ? (columns[place] ?? was) : was));
    onLayout({ heading, columns: others.map((was, at) => (at === place ? role : was)) });
  }
  return (
    <div>
      <label class={styles.choice}>
        <b>{text.headingRow}</b>
        <select
          value={heading ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onLayout({ heading: value === "" ? null : Number(value) })
          }
        >
          <option value="">{text.noHeading}</option>
          {rows.slice(0, HEADING_ROWS).map((cells, row) => (
            <option key={row} value={row} translate={false}>
              {cells.filter(Boolean).join(", ").slice(0, 60)}
            </option>
          ))}
        </select>
      </label>
      <div class={styles.scroller}>
        <table class={styles.table}>
          <thead>
            <tr>
              <th scope="col">{text.adds}</th>
              {shown.map((role, place) => (
                <th key={place} scope="col">
                  <select
                    aria-label={text.column(place + 1)}
                    value={role}
                    onChange={(event) => setRole(place, event.currentTarget.value as ColumnRole)}
                  >
                    {Object.entries(text.roles).map(([value, label]) => (
                      <option key={value} value={value}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.map((cells, row) => (
              <tr key={row} class={classes(row === heading && styles.heading)}>
                <td>
                  {row === heading && (shown.length ? text.heading : cells[0])}
                  {people.map(
                    (person, index) =>
                      person.row === row && <Person key={index} {...{ person, onToggle }} />,
                  )}
                </td>
                {shown.map((role, place) => (
                  <td key={place} dir="auto" class={classes(role === "skip" && styles.unused)}>
                    {cells[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Person({ person, onToggle }: { person: ReadName; onToggle: Props["onToggle"] }) {
  return (
    <button type="button" aria-pressed={person.keep} onClick={() => onToggle(person)}>
      <Icon name={person.keep ? "check" : "close"} />
      <span>{text.line(person)}</span>
      {person.doubt && <Icon name="warning" class={styles.doubt} />}
    </button>
  );
}
