import "./Card.css";
import "./SuitIcon.css";
import "../settings";
import { rankOf, suitOf } from "../cards";
import { cardName } from "../text/cards";
import { SUIT_PATHS } from "./art/suits";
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

/** A card is as wide as `--card-width` says, and 1.4 times as tall. */
export function Card({ card, dimmed, marked, class: extra }: Props) {
  const look = classes("card", dimmed && "card-dimmed", marked && "card-marked", extra);
  if (!card) return <span class={`${look} card-back`} />;
  return (
    <span class={look} data-card={card} role="img" aria-label={cardName(card)}>
      <svg class={`suit-${suitOf(card)}`} viewBox="0 0 200 280" aria-hidden="true">
        <text x="14" y="60" font-size="60">
          {rankOf(card).replace("T", "10")}
        </text>
        <path d={SUIT_PATHS[suitOf(card)]} transform="translate(100 160)" />
      </svg>
    </span>
  );
}
