import { useState } from "preact/hooks";
import { classes } from "../../components/classes";
import { LEVELS } from "../../protocol/values";
import { levelNames } from "../../text/options";
import { progressText as text } from "../../text/progress";
import { MARKS } from "./marks";
import styles from "./TrendChart.module.css";
import {
  FEWEST_FOR_LEVEL,
  FEWEST_FOR_TREND,
  type GradedGame,
  periods,
  type Rate,
  rateOf,
} from "./trend";

const TICKS = [0.1, 0.5, 1, 2, 3, 5, 10, 20, 50, 100];
/** In percent of the height: the least room between two labels. */
const LABEL_GAP = 10;

/**
 * Points lost over time, with its uncertainty and the bots' marks. Higher is better. To a keyboard
 * and a screen reader it is a slider.
 */
export function TrendChart({ games }: { games: GradedGame[] }) {
  const [points, bots] = [periods(games), MARKS.all];
  const last = points.length - 1;
  const [wanted, setWanted] = useState(Infinity);
  const chosen = Math.min(wanted, last);
  const isTrend = games.length >= FEWEST_FOR_TREND;

  const worst = 1.2 * Math.max(bots.easy.mean, ...points.map(({ mean }) => mean));
  const x = (index: number) => (100 * (index + 0.5)) / points.length;
  // The scale is a square root, or good players and the two better bots would all be on one line.
  const y = (lost: number) => 100 * Math.sqrt(Math.max(0, Math.min(1, lost / worst)));
  const ticks = [0];
  for (const tick of TICKS) {
    if (tick <= worst && y(tick) - y(Math.max(...ticks)) > LABEL_GAP) ticks.push(tick);
  }

  // Single games have no interval, so their band is that of them all. It reaches both edges.
  const banded = isTrend ? points : [rateOf(games) as Rate];
  const edge = (sign: number) => {
    const heights = banded.map(({ mean, error }) => y(mean + sign * (error ?? 0)));
    const between = isTrend ? heights.map((height, index) => `${x(index)},${height}`) : [];
    return [`0,${heights[0]}`, ...between, `100,${heights[heights.length - 1]}`];
  };

  let free = 0;
  const names = [...LEVELS].reverse().map((level) => {
    const top = Math.max(free, y(bots[level].mean));
    free = top + LABEL_GAP;
    return { level, top };
  });

  const choose = (index: number) => setWanted(Math.max(0, Math.min(last, index)));
  const onPoint = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    choose(Math.floor((points.length * (event.clientX - left)) / width));
  };
  const onKey = (event: KeyboardEvent) => {
    const moves = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      Home: -last,
      End: last,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    choose(chosen + moves[event.key as keyof typeof moves]);
  };

  const [first, latest, period] = [points[0], points[last], points[chosen]];
  if (!first || !latest || !period) return null;
  return (
    <div class={styles.chart} data-part="trend">
      <p class={styles.scale} aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ top: `${y(tick)}%` }}>
            {tick}
          </span>
        ))}
      </p>
      <div
        class={styles.plot}
        role="slider"
        tabIndex={0}
        aria-label={text.chart}
        aria-valuemin={1}
        aria-valuemax={points.length}
        aria-valuenow={chosen + 1}
        aria-valuetext={`${text.dates(period)}: ${text.period(period)}`}
        onClick={onPoint}
        onPointerMove={(event) => event.buttons && onPoint(event)}
        onKeyDown={onKey}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {games.length >= FEWEST_FOR_LEVEL && (
            <polygon class={styles.band} points={[...edge(-1), ...edge(1).reverse()].join(" ")} />
          )}
          <path class={styles.cursor} d={`M${x(chosen)} 0V100`} />
          {LEVELS.map((level) => (
            <path key={level} class={styles.mark} d={`M0 ${y(bots[level].mean)}H100`} />
          ))}
          {isTrend && (
            <polyline
              class={styles.line}
              points={points.map(({ mean }, index) => `${x(index)},${y(mean)}`).join(" ")}
            />
          )}
        </svg>
        {points.map(({ mean }, index) => (
          <span
            key={index}
            class={classes(styles.point, index === chosen && styles.chosen)}
            style={{ left: `${x(index)}%`, top: `${y(mean)}%` }}
          />
        ))}
      </div>
      <p class={styles.bots}>
        {names.map(({ level, top }) => (
          <span key={level} style={{ top: `${top}%` }} data-mark={level}>
            {levelNames[level]}
            <span class="unseen">{text.mark(bots[level].mean)}</span>
          </span>
        ))}
      </p>
      <p class={styles.dates} aria-hidden="true">
        <span>{text.date(first.from)}</span> <span>{text.date(latest.to)}</span>
      </p>
      <p class={styles.caption} aria-hidden="true">
        <b>{text.dates(period)}</b> <span class="soft">{text.period(period)}</span>
      </p>
    </div>
  );
}
