import { type Suit, TRUMPLESS } from "../protocol/values";
import { suitName } from "../text/cards";
import inks from "./art/inks.module.css";
import { SUIT_PATHS } from "./art/symbols";
import { classes } from "./classes";
import styles from "./SuitIcon.module.css";

interface Props {
  suit: string;
  /** Puts the suit on a paper disc, which it needs on felt. */
  disc?: boolean;
  /** Hides it from screen readers, where the suit's name stands beside it. */
  decorative?: boolean;
  class?: string;
}

/** A suit's symbol, in the suit's colour. */
export function SuitIcon({ suit, disc, decorative, class: extra }: Props) {
  return (
    <svg
      class={classes(styles.icon, inks[suit], extra)}
      viewBox={disc ? "-80 -80 160 160" : "-54 -54 108 108"}
      role="img"
      aria-label={suitName(suit)}
      aria-hidden={decorative}
    >
      {disc && <circle r="80" />}
      <path fill-rule={suit === TRUMPLESS ? "evenodd" : undefined} d={SUIT_PATHS[suit as Suit]} />
    </svg>
  );
}
