import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../components/classes";
import { tableText as text } from "../text/table";
import styles from "./Clock.module.css";
import type { PublicTable } from "./scene";

const LAST_SECONDS = 10;
const SPOKEN = [LAST_SECONDS, 5, 4, 3, 2, 1];

const arrivals = new WeakMap<PublicTable, number>();

/**
 * When a view was first seen, which its time left counts from. A page that hides the table must
 * call this too.
 */
export function arrivalOf(table: PublicTable): number {
  if (!arrivals.has(table)) arrivals.set(table, performance.now());
  return arrivals.get(table) as number;
}

/** The milliseconds left for a move now, or null if no clock is running. */
export function timeLeft(table: PublicTable): number | null {
  if (table.ms_left === null) return null;
  return Math.max(0, arrivalOf(table) + table.ms_left - performance.now());
}

interface Props {
  table: PublicTable;
  /** Counts the last seconds for a screen reader. */
  aloud: boolean;
  class?: string;
}

/** The seconds left for a move, as a number: nothing is told by motion alone. */
export function Clock({ table, aloud, class: extra }: Props) {
  const [, redraw] = useState({});
  const left = timeLeft(table);

  useLayoutEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  if (left === null) return null;
  const seconds = Math.ceil(left / 1000);
  return (
    <>
      <b
        class={classes(styles.clock, seconds <= LAST_SECONDS && styles.urgent, extra)}
        role="timer"
        aria-label={text.secondsLeft(seconds)}
      >
        {seconds}
      </b>
      {aloud && (
        <span class="unseen" role="alert">
          {SPOKEN.includes(seconds) && <span key={seconds}>{text.secondsLeft(seconds)}</span>}
        </span>
      )}
    </>
  );
}
