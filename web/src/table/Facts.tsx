import { classes } from "../components/classes";
import { SuitIcon } from "../components/SuitIcon";
import { tableText as text } from "../text/table";
import styles from "./Facts.module.css";
import { Partners, Who } from "./Players";
import type { PublicScene, PublicTable } from "./scene";

interface Props {
  scene: PublicScene;
  class?: string;
}

type SideProps = Props & { side: number };

/** A player's strip of what is always in sight: each side's score and tricks, and trump. */
export function Facts({ scene, class: extra }: Props) {
  const [first = 0, ...others] = scene.people.sides;
  return (
    <div class={classes(styles.facts, extra)}>
      <SideFacts side={first} scene={scene} />
      <TrumpFact class={styles.between} scene={scene} />
      {others.map((side, index) => (
        <SideFacts key={index} side={side} scene={scene} />
      ))}
    </div>
  );
}

function SideFacts({ side, scene }: SideProps) {
  const { people } = scene;
  return (
    <div class={styles.side} data-part="side">
      <div class={styles.line}>
        {people.me === null ? (
          <Partners class={styles.partners} side={side} people={people} />
        ) : (
          <b>{people.side(side)}</b>
        )}
        <Score class={styles.sideScore} side={side} scene={scene} />
      </div>
      <Tricks side={side} scene={scene} />
    </div>
  );
}

export function Score({ side, scene, class: extra }: SideProps) {
  const score = scene.table.score[side] ?? 0;
  return (
    <b
      key={score}
      class={classes(styles.score, extra)}
      role="img"
      aria-label={text.points(score)}
      data-part="score"
    >
      {score}
    </b>
  );
}

/** Five slots, filled by a little card for each trick won. */
export function Tricks({ side, scene, class: extra }: SideProps) {
  const won = scene.hand.tricks[side] ?? 0;
  return (
    <span class={classes(styles.tricks, extra)} role="img" aria-label={text.tricksWon(won)}>
      {[0, 1, 2, 3, 4].map((slot) => (
        <span key={slot} class={classes(styles.trick, slot < won && styles.won)} />
      ))}
      <span class={styles.count}>{text.tricksWon(won)}</span>
    </span>
  );
}

function lengthOf({ options: { target, hands, win_by_two }, hands_left }: PublicTable): string {
  if (hands) return hands_left ? text.handOf(hands - hands_left + 1, hands) : "";
  return target === null ? "" : text.gameTo(target, win_by_two);
}

/** The trump suit and who called it or, until then, the length of the game. */
export function TrumpFact({ scene: { table, hand, people }, class: extra }: Props) {
  const { trump, maker } = hand;
  if (!trump || maker === null) {
    return (
      <div class={classes(styles.trump, styles.uncalled, extra)} data-part="trump">
        <span class={styles.words}>
          <b>{text.uncalled}</b>
          <span>{lengthOf(table)}</span>
        </span>
      </div>
    );
  }
  return (
    <div key={trump} class={classes(styles.trump, styles.called, extra)} data-part="trump">
      <SuitIcon suit={trump} decorative />
      <span class={styles.words}>
        <span class={styles.label}>{text.trump}</span>
        <b>{text.trumpIs(trump)}</b>
        <Who words={text.calledBy} seat={maker} people={people} />
      </span>
    </div>
  );
}
