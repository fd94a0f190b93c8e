import { classes } from "../components/classes";
import { useResize } from "../components/hooks";
import { lazy } from "../components/lazy";
import { SuitIcon } from "../components/SuitIcon";
import styles from "./Felt.module.css";
import { revealedIn, seatingFor, upcardWidth } from "./geometry";
import { Kitty } from "./Kitty";
import { Moment } from "./Moment";
import { Seat } from "./Seat";
import type { PublicScene, PublicTable } from "./scene";
import { Trick } from "./Trick";

const Revealed = lazy(async () => (await import("./Revealed")).Revealed);

/** Whether the table needs room for a trick, which it does not until the first lead. */
export const holdsTricks = ({ phase }: PublicTable) => phase === "play" || phase === "hand-over";

/**
 * The seats and what lies between them. It fills its nearest positioned ancestor, and tells its
 * parts by `data-seating` how it has seated them there.
 */
export function Felt({ scene }: { scene: PublicScene }) {
  const { table, hand } = scene;
  const playing = holdsTricks(table);
  const open = Boolean(hand.revealed);
  const felt = useResize(
    (element) => {
      const box = { width: element.clientWidth, height: element.clientHeight };
      const { seating, em, hands } = open ? revealedIn(box) : seatingFor(box, playing);
      element.dataset.hands = hands ?? "hidden";
      element.dataset.seating = seating;
      element.style.fontSize = `${em}px`;
      const upcard = upcardWidth(seating, box.height / em);
      element.style.setProperty("--upcard-width", `${upcard}em`);
    },
    [playing, open],
  );

  return (
    <div class={styles.felt} ref={felt} data-part="felt">
      <div class={classes(styles.table, !playing && styles.bidding, open && styles.open)}>
        {hand.trump && table.phase === "play" && (
          <span class={styles.watermark}>
            <SuitIcon suit={hand.trump} decorative />
          </span>
        )}
        {table.seats.map((_, seat) => (
          <Seat key={seat} seat={seat} scene={scene} />
        ))}
        {!hand.result && <Kitty key={hand.number} scene={scene} />}
        {hand.revealed && <Revealed scene={scene} revealed={hand.revealed} />}
        <Trick scene={scene} />
        <Moment scene={scene} />
      </div>
    </div>
  );
}
