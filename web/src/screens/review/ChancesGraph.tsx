import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import type { CoachOpenReply } from "../../protocol/types";
import { percent } from "../../text/coach";
import { reviewText, scoreLine } from "../../text/review";
import styles from "./ChancesGraph.module.css";
import { type Graded, scoreAfter } from "./decisions";
import parts from "./parts.module.css";

const text = reviewText.graph;

interface Props {
  game: CoachOpenReply;
  side: number;
  hand: number;
  flagged: Graded[];
  onChoose: (hand: number) => void;
  onReplay: () => void;
}

/**
 * A graph of one side's winning chances, hand by hand. To a keyboard and a screen reader it is a
 * slider.
 */
export function ChancesGraph({ game, side, hand, flagged, onChoose, onReplay }: Props) {
  const hands = game.hands.length;
  const chances = game.chances_by_side[side] ?? [];
  const points = chances
    .map((value, index) => ({
      index,
      value,
      x: (100 * index) / hands,
      y: 100 - 100 * (value ?? 0),
    }))
    .filter(({ value }) => value !== null);
  if (points.length < 2) return <p class="panel soft">{text.unknown}</p>;

  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = `${points[0]?.x},50 ${line} ${points[points.length - 1]?.x},50`;
  const swing = text.swing(chances[hand], chances[hand + 1]);
  const score = scoreLine(scoreAfter(game, hand + 1), side);

  const choose = (wanted: number) => onChoose(Math.max(0, Math.min(hands - 1, wanted)));
  const onPoint = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    choose(Math.floor((hands * (event.clientX - left)) / width));
  };
  const onKey = (event: KeyboardEvent) => {
    const [back, on] = [hand - 1, hand + 1];
    const keys = {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      Home: 0,
      End: hands,
    };
    if (!(event.key in keys)) return;
    event.preventDefault();
    choose(keys[event.key as keyof typeof keys]);
  };

  return (
    <section class={classes(styles.graph, "panel")}>
      <div class={styles.heading}>
        <h2 class={parts.heading}>{text.title}</h2>
        {flagged.length > 0 && (
          <p aria-hidden="true">
            <span class={styles.flagged} /> {text.flagged}
          </p>
        )}
      </div>
      <p class={styles.scale} aria-hidden="true">
        {[1, 0.5, 0].map((value) => (
          <span key={value}>{percent(value)}</span>
        ))}
      </p>
      <div
        class={styles.plot}
        role="slider"
        tabIndex={0}
        aria-label={text.title}
        aria-valuemin={1}
        aria-valuemax={hands}
        aria-valuenow={hand + 1}
        aria-valuetext={text.spoken(hand, chances[hand], chances[hand + 1], score)}
        onClick={onPoint}
        onPointerMove={(event) => event.buttons && onPoint(event)}
        onKeyDown={onKey}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect class={styles.chosen} x={(100 * hand) / hands} width={100 / hands} height="100" />
          <path class={styles.grid} d="M0 0H100M0 50H100M0 100H100" />
          <polygon class={styles.area} points={area} />
          <polyline class={styles.line} points={line} />
        </svg>
        {points.map(({ index, x, y }) => (
          <span
            key={index}
            class={classes(
              styles.point,
              flagged.some(({ place }) => place.hand === index - 1) && styles.flagged,
            )}
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        ))}
      </div>
      <div class={styles.caption}>
        <p>
          <b>{reviewText.hand(hand)}</b> <span class={styles.swing}>{swing}</span>
        </p>
        <Button icon="play" onClick={onReplay}>
          {text.replay}
        </Button>
        <p class={classes("soft", styles.sentence)}>{game.hands[hand]?.sentence}</p>
      </div>
    </section>
  );
}
