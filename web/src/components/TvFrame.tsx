import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { useArrowKeys } from "./focus";
import { useRootClass } from "./hooks";
import styles from "./TvFrame.module.css";

/** Fills a television inside its safe margins, and makes its remote control work. */
export function TvFrame(props: { class?: string; children: ComponentChildren }) {
  useRootClass("on-tv");
  useArrowKeys();
  return <div class={classes(styles.frame, props.class)}>{props.children}</div>;
}
