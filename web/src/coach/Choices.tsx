import { classes } from "../components/classes";
import type { RankedAction } from "../protocol/types";
import { coachText as text } from "../text/coach";
import styles from "./Choices.module.css";
import { Outcomes } from "./Outcomes";
import { Words } from "./Words";

/** A bar's full width stands for at least this cost, so that a trifle does not fill it. */
const LEAST_SCALE = 0.5;

interface Props {
  /** A ranking, the best first. */
  rows: RankedAction[];
  /** The action to point out, and the word to put beside it. */
  marked?: { action: string; as: string };
}

/** Every action of a position, with what it costs and how the hand may end after it. */
export function Choices({ rows, marked }: Props) {
  const scale = Math.max(LEAST_SCALE, ...rows.map(({ cost, error }) => cost + error));
  return (
    <div class={styles.choices} data-part="choices">
      <ol aria-label={text.everyChoice}>
        {rows.map((row) => (
          <li key={row.action} data-choice={row.action}>
            <span class={classes(styles.heading, (row === rows[0] || row.close) && styles.stands)}>
              <span>
                <b>
                  <Words>{row.label}</Words>
                </b>{" "}
                {row.action === marked?.action && <span class={styles.mark}>{marked.as}</span>}
              </span>{" "}
              <span data-part="cost">{text.cost(row)}</span>
            </span>
            {row.figure && <CostBar row={row} scale={scale} />}
            <span class={styles.outlook}>
              <Outcomes outcomes={row.outcomes} />
              {row.outlook}
            </span>
          </li>
        ))}
      </ol>
      <p class={styles.key}>{text.key}</p>
    </div>
  );
}

/** An action's cost as a bar, with a whisker over the costs that it may really have. */
function CostBar({ row: { cost, error, flagged }, scale }: { row: RankedAction; scale: number }) {
  const along = (points: number) => `${(100 * points) / scale}%`;
  const least = Math.max(0, cost - error);
  return (
    <span class={styles.track} aria-hidden="true">
      <span class={classes(styles.bar, flagged && styles.flagged)} style={{ width: along(cost) }} />
      <span
        class={styles.whisker}
        style={{ left: along(least), width: along(cost + error - least) }}
      />
    </span>
  );
}
