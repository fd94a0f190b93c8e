import { Card } from "../components/Card";
import { classes } from "../components/classes";
import { useFresh } from "../components/hooks";
import { SuitIcon } from "../components/SuitIcon";
import type { ShownHand } from "../protocol/types";
import { SUITS } from "../protocol/values";
import { momentText } from "../text/table";
import styles from "./Moment.module.css";
import type { PublicScene } from "./scene";

const ALONE_MS = 1500;
const SPARKS = 16;
const LOOKS: Record<string, string | undefined> = {
  march: styles.march,
  lone_march: styles.loneMarch,
  euchred: styles.euchred,
  alone: styles.alone,
  swapped: styles.alone,
  gave: styles.alone,
  defended: styles.alone,
};

/** The word in the middle of the table: a bold move, or how the hand ended. */
export function Moment({ scene }: { scene: PublicScene }) {
  const { table, hand } = scene;
  const fresh = useFresh(table.step, ALONE_MS);
  const kind = hand.result?.outcome ?? (fresh && declared(scene));
  if (hand.misdealt) return <Misdeal scene={scene} hands={hand.misdealt} />;
  if (!kind) return null;
  const points = Math.max(0, ...(hand.result?.points ?? []));
  return (
    <div key={kind} class={classes(styles.moment, LOOKS[kind])} aria-hidden="true">
      {points > 1 && <Sparks suit={kind === "euchred" ? null : hand.trump} />}
      <div class={styles.seal} data-part="seal">
        {points > 0 && <b class={styles.points}>+{points}</b>}
        <b class={styles.word}>{momentText[kind]}</b>
      </div>
    </div>
  );
}

function declared({ table: { cue }, hand }: PublicScene) {
  if (cue?.kind === "bid") return hand.alone && "alone";
  if (cue?.kind === "defended") return hand.lone_defender !== undefined && cue.kind;
  return (cue?.kind === "swapped" || cue?.kind === "gave") && cue.kind;
}

/** The hands that were too poor to play, face up in the middle. */
function Misdeal({ scene, hands }: { scene: PublicScene; hands: ShownHand[] }) {
  if (scene.hand.revealed) return null;
  return (
    <div class={classes(styles.moment, styles.misdeal)} style={{ "--hands": hands.length }}>
      {hands.map(({ seat, cards }) => (
        <div key={seat} class={styles.shown} data-part="shown">
          {cards.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** A burst of pips: of one suit, or of all four. */
export function Sparks({ suit }: { suit: string | null }) {
  return (
    <span class={styles.sparks} aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, index) => (
        <span
          key={index}
          style={{ "--turn": `${index / SPARKS}turn`, "--reach": 1 + (index % 2) * 0.3 }}
        >
          <SuitIcon suit={suit ?? (SUITS[index % SUITS.length] as string)} decorative />
        </span>
      ))}
    </span>
  );
}
