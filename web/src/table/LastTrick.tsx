import { Card } from "../components/Card";
import { classes } from "../components/classes";
import { tableText as text, upcardReminder } from "../text/table";
import styles from "./LastTrick.module.css";
import { Player } from "./Players";
import type { Scene } from "./scene";

/** The last trick, with a reminder of the upcard and the player's own discard. */
export function LastTrick({ scene: { you, hand, people } }: { scene: Scene }) {
  const { plays = [], winner = null } = hand.last_trick ?? {};
  return (
    <>
      <ol class={styles.plays}>
        {plays.map(({ seat, card, counts_as }, index) => (
          <li key={card}>
            <Player class={styles.name} seat={seat} people={people} wraps />
            <Card card={card} countsAs={counts_as} marked={seat === winner} />
            <span class={classes(styles.note, seat === winner && styles.winner)}>
              {seat === winner ? text.tookIt : index === 0 && text.led}
            </span>
          </li>
        ))}
      </ol>
      <p class="soft">
        {upcardReminder(hand, people)} {you.discard && text.youDiscarded(you.discard)}
      </p>
    </>
  );
}
