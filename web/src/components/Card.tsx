import styles from "./Card.module.css";
import "../device/settings";
import type { ComponentChildren } from "preact";
import { cardLabel } from "../text/cards";
import { CardFace } from "./art/CardFace";
import { classes } from "./classes";

interface Props {
  /** Such as "JH". Without one the card is face down. */
  card?: string | null;
  /** Marks the left bower with the suit that it counts as. */
  countsAs?: string | null;
  dimmed?: boolean;
  /** Rings the card in the accent colour: a winner, a hint. */
  marked?: boolean;
  class?: string;
}

/** A playing card. It is as wide as `--card-width` says, and 1.4 times as tall. */
export function Card({ card, countsAs, dimmed, marked, class: extra }: Props) {
  const look = classes(styles.card, dimmed && styles.dimmed, marked && styles.marked, extra);
  if (!card) return <span class={classes(look, styles.back)} />;
  return (
    <span
      class={look}
      data-card={card}
      data-dimmed={dimmed || undefined}
      data-marked={marked || undefined}
      role="img"
      aria-label={cardLabel(card, countsAs)}
    >
      <CardFace card={card} countsAs={countsAs} />
    </span>
  );
}

/** The paper of a card, for a face that is not in the deck. */
export function BlankCard({ children }: { children: ComponentChildren }) {
  return <span class={styles.card}>{children}</span>;
}
