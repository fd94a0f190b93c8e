import "./ScoreCards.css";
import type { Suit } from "../../cards";
import { SUIT_PATHS } from "../../components/art/suits";
import { Card } from "../../components/Card";

const ROWS = { 6: [52, 140, 228], 4: [62, 218] };

/**
 * The score as it is kept at a kitchen table: by how many pips of a six and a four are showing.
 * Up to six, the four lies face down on the six; after that, the six lies face up on the four.
 */
export function ScoreCards({ score, suit }: { score: number; suit: Suit }) {
  const under = score > 6 ? 4 : 6;
  const showing = Math.min(score > 6 ? score - 6 : score, under);
  const rows = ROWS[under];
  const row = Math.floor(showing / 2);
  // An odd count is shown by turning the top card across one pip of a row.
  const edge = showing % 2 ? (rows[row] ?? 0) : showing && (rows[row - 1] ?? 0) + 44;
  const cover = `translateY(${edge / 2.8}%) rotate(${showing % 2 ? -45 : 0}deg)`;
  return (
    <span class={`score-cards suit-${suit}`} aria-hidden="true">
      <Pips rows={rows} count={showing} suit={suit} />
      <span
        class="score-cards-cover"
        style={{ transform: showing === under ? "translateX(92%) rotate(6deg)" : cover }}
      >
        {score > 6 ? <Pips rows={ROWS[6]} count={6} suit={suit} /> : <Card />}
      </span>
    </span>
  );
}

function Pips({ rows, count, suit }: { rows: number[]; count: number; suit: Suit }) {
  return (
    <span class="card">
      <svg viewBox="0 0 200 280" aria-hidden="true">
        {Array.from({ length: count }, (_, pip) => (
          <path
            key={pip}
            d={SUIT_PATHS[suit]}
            transform={`translate(${pip % 2 ? 144 : 56} ${rows[pip >> 1]}) scale(.6)`}
          />
        ))}
      </svg>
    </span>
  );
}
