import { Card } from "../components/Card";
import { classes } from "../components/classes";
import { settings } from "../device/settings";
import type { HeldCard } from "../protocol/types";
import { suitOf, upcardSuit } from "../protocol/values";
import { cardLabel } from "../text/cards";
import { sitsOut, tableText as text } from "../text/table";
import styles from "./HeldCards.module.css";
import { HintMark } from "./HintMark";
import type { PublicScene, Scene } from "./scene";
import type { Move } from "./useMove";

interface Props {
  scene: PublicScene & { you: Pick<Scene["you"], "cards" | "seat"> };
  move: Move;
  hint?: string | null;
  /** A card that cannot be played was tapped. */
  onRefused: (held: HeldCard | null) => void;
}

/** The player's own cards, as buttons. A tap lifts one, and a second tap plays it. */
export function HeldCards({ scene: { table, you, hand }, move, hint, onRefused }: Props) {
  const count = you.cards.length;
  const trump = hand.trump ?? upcardSuit(hand);
  const isNew = table.cue?.kind === "swapped" || table.cue?.kind === "gave";
  const sittingOut = sitsOut(you.seat, hand);
  return (
    <fieldset
      key={hand.number}
      class={classes(styles.held, table.cue?.kind === "dealt" && styles.dealt)}
      style={{ "--gaps": Math.max(count - 1, 3) }}
      aria-label={text.yourCards}
      data-part="hand"
    >
      {you.cards.map((held, index) => {
        const { card, action, refusal } = held;
        const countsAs = held.trump && suitOf(card) !== trump ? trump : null;
        const lifted = action !== null && action === move.lifted;
        const hinted = action !== null && action === hint;
        const tap = () => {
          onRefused(action ? null : held);
          if (action) move.tap(action, !settings.value.oneTap);
          else move.lower();
        };
        return (
          <button
            key={card}
            type="button"
            class={classes(
              styles.place,
              action && styles.playable,
              lifted && styles.lifted,
              action && action === move.sent && styles.sent,
            )}
            style={{ "--index": index, "--offset": index - (count - 1) / 2 }}
            data-action={(move.open && action) || undefined}
            aria-label={[
              cardLabel(card, countsAs),
              refusal && text.unplayable,
              hinted && text.hinted,
            ]
              .filter(Boolean)
              .join(", ")}
            aria-pressed={action ? lifted : undefined}
            onClick={tap}
          >
            <Card
              class={styles.card}
              card={card}
              countsAs={countsAs}
              dimmed={Boolean(refusal) || sittingOut}
              marked={hint ? hinted : isNew && Boolean(held.gained)}
            />
            {hinted && <HintMark />}
          </button>
        );
      })}
    </fieldset>
  );
}
