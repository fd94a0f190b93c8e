import { classes } from "../../components/classes";
import type { ListedGame } from "../../device/finishedGame";
import type { DealtCounts } from "../../protocol/types";
import { statsText as text } from "../../text/stats";
import { gameResult } from "../../text/tableExtras";
import styles from "./Figures.module.css";
import statsStyles from "./Stats.module.css";
import { luck, streaks, total } from "./totals";

interface Props {
  /** Newest first. */
  games: ListedGame[];
}

const RECENT_GAMES = 10;
/** From here on, a figure needs smaller type to fit its tile. */
const MANY = 1000;
const DEALT_KINDS = Object.keys(text.kinds) as (keyof DealtCounts)[];
/** Standard deviations: to the edge of the usual band, and to the end of its scale. */
const USUAL = 1.96;
const SCALE = 3.5;

/** Games won and winning runs. */
export function Results({ games }: Props) {
  const won = games.filter((game) => game.won).length;
  const hands = total(games, "hands");
  const { current, best } = streaks(games);
  const tiles = [
    [text.games, games.length],
    [text.won, won],
    [text.winRate, text.percent(won, games.filter(({ drawn }) => !drawn).length)],
    [text.streak, current],
    [text.bestStreak, best],
    [text.hands, hands],
  ];
  return (
    <div class={classes("panel stack", statsStyles.whole)}>
      <dl class={classes(styles.tiles, hands >= MANY && styles.many)} data-part="totals">
        {tiles.map(([name, figure]) => (
          <div key={name}>
            <dt class="soft">{name}</dt>
            <dd>{figure?.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      <ol class={styles.recent} aria-label={text.recent}>
        {games
          .slice(0, RECENT_GAMES)
          .reverse()
          .map((game) => (
            <li key={game.id} class={classes(game.won && styles.won)} title={gameResult(game)}>
              <span aria-hidden="true">{gameResult(game)[0]}</span>
              <span class="unseen">{gameResult(game)}</span>
            </li>
          ))}
      </ol>
    </div>
  );
}

/** How often the player called trump, and how those calls went. */
export function Calls({ games }: Props) {
  const calls = total(games, "calls");
  const euchred = total(games, "calls_euchred");
  const rows: [name: string, part: number, whole: number][] = [
    [text.calls, calls, total(games, "hands")],
    [text.made, calls - euchred, calls],
    [text.euchred, euchred, calls],
    [text.marches, total(games, "marches"), calls],
    [text.loners, total(games, "loners_made"), total(games, "loners")],
    [text.euchres, total(games, "euchres"), total(games, "defences")],
  ];
  return (
    <section class="panel stack">
      <h2>{text.bidding}</h2>
      <dl class={styles.rows} data-part="rates">
        {rows.map(([name, part, whole]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span class="soft">{text.outOf(part, whole)}</span> <b>{text.percent(part, whole)}</b>
              <span class={styles.bar} style={{ "--share": whole ? part / whole : 0 }} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The cards that the player was dealt, beside what a fair deck would give. */
export function Cards({ games }: Props) {
  return (
    <section class="panel stack">
      <h2>{text.cards}</h2>
      <dl class={styles.rows} data-part="rates">
        {DEALT_KINDS.map((kind) => {
          const { count, fair, deviations } = luck(games, kind);
          const verdict = Math.abs(deviations) <= USUAL ? "usual" : deviations < 0 ? "few" : "many";
          const place = Math.max(-1, Math.min(1, deviations / SCALE));
          return (
            <div key={kind}>
              <dt>{text.kinds[kind]}</dt>
              <dd>
                <span class="soft">{text.dealt(count, fair)}</span>
                <span
                  class={styles.scale}
                  role="img"
                  aria-label={text.verdict[verdict]}
                  style={{ "--place": place, "--band": USUAL / SCALE }}
                />
              </dd>
            </div>
          );
        })}
      </dl>
      <p class={classes("soft", styles.note)}>{text.cardsNote}</p>
    </section>
  );
}
