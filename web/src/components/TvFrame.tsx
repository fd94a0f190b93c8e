import "./TvFrame.css";
import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { useArrowKeys } from "./useArrowKeys";
import { useRootClass } from "./useRootClass";

/** Fills a television inside its safe margins, and makes its remote control work. */
export function TvFrame(props: { class?: string; children: ComponentChildren }) {
  useRootClass("on-tv");
  useArrowKeys();
  return <div class={classes("tv-frame", props.class)}>{props.children}</div>;
}
