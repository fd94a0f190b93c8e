import { Card } from "../components/Card";
import { classes } from "../components/classes";
import { useFresh } from "../components/hooks";
import { Icon } from "../components/Icon";
import { tableText as text } from "../text/table";
import { type PublicScene, towards } from "./scene";
import styles from "./Trick.module.css";

const SWEEP_MS = 550;

/** The cards in the middle. A trick that has been swept stays just long enough to be seen going. */
export function Trick({ scene }: { scene: PublicScene }) {
  const { table, hand, people } = scene;
  const justSwept = table.cue?.kind === "swept" || table.cue?.kind === "scored";
  const sweeping = useFresh(table.step, SWEEP_MS) && justSwept;
  const trick = sweeping ? hand.last_trick : hand.trick;
  if (!trick) return null;
  return (
    <div
      class={classes(styles.trick, sweeping && styles.swept)}
      style={towards(trick.winner ?? 0, scene)}
      data-part={sweeping ? undefined : "trick"}
      aria-hidden={sweeping}
    >
      {trick.plays.map(({ seat, card, counts_as }) => (
        <div
          key={card || seat}
          class={classes(styles.play, seat === trick.winner && styles.winner)}
          style={towards(seat, scene)}
        >
          <span class="unseen">{people.subject(seat)}</span>
          <Card card={card} countsAs={counts_as} marked={seat === trick.winner} />
          {seat === trick.winner && (
            <span class={styles.crown} role="img" aria-label={text.takesIt}>
              <Icon name="crown" />
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
