import { SUIT_PATHS } from "../components/art/symbols";
import { BlankCard, Card } from "../components/Card";
import type { Suit } from "../protocol/values";
import styles from "./ScoreCards.module.css";

const ROWS = { 6: [52, 140, 228], 4: [62, 218] };

/**
 * The score as it is kept at a kitchen table: by how many pips of a six and a four are showing.
 * Up to six, the four lies face down on the six; after that, the six lies face up on the four.
 */
export function ScoreCards({ score, suit }: { score: number; suit: Suit }) {
  const under = score > 6 ? 4 : 6;
  const showing = Math.min(score > 6 ? score - 6 : score, under);
  return (
    <span class={styles.cards} style={{ color: `var(--suit-${suit})` }} aria-hidden="true">
      {score ? <Pips rows={ROWS[under]} count={showing} suit={suit} /> : <Card />}
      <span class={styles.cover} style={{ transform: uncovering(showing, ROWS[under]) }}>
        {score > 6 ? <Pips rows={ROWS[6]} count={6} suit={suit} /> : <Card />}
      </span>
    </span>
  );
}

/** Where the top card lies so that `count` pips of the card beneath can be seen. */
function uncovering(count: number, rows: number[]): string {
  if (count === 0) return "translateX(16%) rotate(-7deg)";
  const row = rows[Math.floor((count - 1) / 2)] ?? 0;
  if (count === 2 * rows.length) return "translateX(92%) rotate(-6deg)";
  // An odd count is shown by turning the top card across one pip of a row.
  return count % 2
    ? `translate(9%, ${row / 2.8}%) rotate(-45deg)`
    : `translateY(${(row + 44) / 2.8}%)`;
}

function Pips({ rows, count, suit }: { rows: number[]; count: number; suit: Suit }) {
  return (
    <BlankCard>
      <svg class={styles.pips} viewBox="0 0 200 280" aria-hidden="true">
        {Array.from({ length: count }, (_, pip) => (
          <path
            key={pip}
            d={SUIT_PATHS[suit]}
            transform={`translate(${pip % 2 ? 144 : 56} ${rows[pip >> 1]}) scale(.6)`}
          />
        ))}
      </svg>
    </BlankCard>
  );
}
