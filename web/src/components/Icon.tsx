import { classes } from "./classes";
import styles from "./Icon.module.css";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Each icon is one stroked path on a 24-unit square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  cards: "M9 4h11v14H9zM9 7H4v14h11v-3",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  play: "M8 5v14l11-7z",
  skip: "M5 6v12l9-6zM18 6v12",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  history: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13M12 8v4.5l3 2",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5m0-5l-5 5",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  graph: "M4 4v16h16M8 15l4-5 3 3 5-6",
  stats: "M6 20v-8M12 20V4M18 20V9",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20c1-7 14-7 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 .01 0M2.5 20c1-6.5 12-6.5 13 0M16 5.5a3.3 3.3 0 0 1 0 6M18 15.5c2 .7 3.2 2.2 3.5 4.5",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 2.5h10v19H7zM11 18h2",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  wifi: "M2.5 9a14 14 0 0 1 19 0M6 13a9 9 0 0 1 12 0M9.5 16.5a4 4 0 0 1 5 0M12 20h.01",
  away: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  info: `${RING}M12 11v5M12 8h.01`,
  warning: "M12 4L2.5 20h19zM12 10v4M12 17h.01",
};

export type IconName = keyof typeof PATHS;

/** An icon, hidden from screen readers: whatever holds it supplies the words. */
export function Icon({ name, class: extra }: { name: IconName; class?: string }) {
  return (
    <svg class={classes(styles.icon, extra)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
