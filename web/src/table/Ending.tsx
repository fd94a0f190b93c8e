import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../components/classes";
import { topSheet } from "../components/focus";
import { Icon } from "../components/Icon";
import { Name } from "../components/Name";
import type { EndingView, TallyLine } from "../protocol/types";
import { startingAt } from "../text/people";
import { endingText as text } from "../text/tableExtras";
import styles from "./Ending.module.css";
import { Sparks } from "./Moment";
import { ScoreSheet } from "./ScoreSheet";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  ending: EndingView;
  /** Whether to show the evening's tally. */
  tally: boolean;
  menuButton: ComponentChildren;
  /** What stands in the corner across from the menu's button. */
  aside: ComponentChildren;
  /** Rematch, and whatever else can happen next. */
  children: ComponentChildren;
}

/** On a wide screen a longer tally takes another column, up to `MOST_COLUMNS`, and then scrolls. */
const COLUMN_LINES = 6;
const MOST_COLUMNS = 3;

/** The end of a game: the winners, the score hand by hand, and what to do next. */
export function Ending({ scene, ending, tally, menuButton, aside, children }: Props) {
  const { table, people } = scene;
  const headline = people.say(ending.sentence);
  const lost =
    ending.winner === null || (people.me !== null && people.sideOf(people.me) !== ending.winner);
  const hands = ending.hands.filter(({ outcome }) => outcome !== "misdeal");
  const lines = (tally && table.evening?.tally) || [];
  const actions = useRef<HTMLDivElement>(null);

  // One press of a remote control's Enter starts the rematch.
  useEffect(() => {
    if (!topSheet()) actions.current?.querySelector<HTMLElement>("button")?.focus();
  }, []);

  return (
    <div class={classes(styles.ending, lines.length > COLUMN_LINES && styles.crowded)}>
      <div class={styles.menu}>{menuButton}</div>
      <div class={styles.aside}>{aside}</div>
      <div class={styles.winners}>
        <span class={styles.crown}>
          {!lost && <Sparks suit={null} />}
          <Icon name="crown" />
        </span>
        <h2
          class={classes(styles.headline, headline.length > 32 && styles.long)}
          data-part="question"
        >
          {headline}
        </h2>
        <b class={styles.score} data-part="final-score">
          {startingAt(table.score, ending.winner ?? 0).join(" – ")}
        </b>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a very long game scrolls, by keyboard too */}
      <section class={styles.record} data-part="record" aria-label={text.handByHand} tabIndex={0}>
        <div class="panel">
          <div class={styles.heading}>
            <h3>{text.handByHand}</h3>
            <span class={styles.key}>{text.featKey}</span>
          </div>
          <ScoreSheet hands={hands} people={people} />
        </div>
        {lines.length > 0 && <Tally lines={lines} />}
      </section>
      <div class={styles.actions} data-part="actions" data-fit ref={actions}>
        {children}
      </div>
    </div>
  );
}

function Tally({ lines }: { lines: TallyLine[] }) {
  const columns = Math.min(Math.ceil(lines.length / COLUMN_LINES), MOST_COLUMNS);
  return (
    <div class={classes(styles.evening, "panel")} style={{ "--columns": columns }}>
      <div class={styles.heading}>
        <h3>{text.tally}</h3>
      </div>
      <ol class={styles.tally}>
        {lines.map(({ name, won, played }) => (
          <li key={name}>
            <Name name={name} among={lines.map((line) => line.name)} />
            <b>{won}</b>
            <span class="soft">{text.outOf(played)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
