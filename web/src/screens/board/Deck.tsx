/** The whole deck, laid out by suit, from which a card is tapped. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { lastPress } from "../../browser/presses";
import { RANK_STROKES } from "../../components/art/symbols";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { classes } from "../../components/classes";
import { SuitIcon } from "../../components/SuitIcon";
import type { BoardPosition, BoardReply } from "../../protocol/types";
import { JOKER, rankOf, suitOf } from "../../protocol/values";
import { boardText as text } from "../../text/board";
import { capital, cardName } from "../../text/cards";
import styles from "./Deck.module.css";
import { cardIn, FORGOTTEN, type Slot } from "./slots";

interface DeckProps {
  rows: string[][];
  /** Draws whole cards, where there is room for more than their corners. */
  whole?: boolean;
  /** Those that are on the board already, if a tap can take one off. */
  chosen?: (string | null)[];
  /** Those that can be tapped, if not all can. */
  offered?: string[];
  onTap: (card: string) => void;
}

export function Deck({ rows, whole, chosen, offered, onTap }: DeckProps) {
  return (
    <fieldset
      class={classes(styles.deck, whole && styles.whole)}
      style={{ "--ranks": rows[0]?.length, "--rows": rows.length }}
      aria-label={text.deck}
    >
      {([] as string[]).concat(...rows).map((card) => (
        <button
          key={card}
          type="button"
          class={classes(styles.key, card === JOKER && styles.joker)}
          data-pick={card}
          data-repeats
          disabled={offered && !offered.includes(card)}
          aria-label={cardName(card)}
          aria-pressed={chosen?.includes(card)}
          onClick={() => onTap(card)}
        >
          {whole ? <Card card={card} /> : <Corner card={card} />}
        </button>
      ))}
    </fieldset>
  );
}

function Corner({ card }: { card: string }) {
  if (card === JOKER) return <span class={styles.corner}>{capital(cardName(card))}</span>;
  const rank = rankOf(card);
  return (
    <span class={styles.corner} style={{ color: `var(--suit-${suitOf(card)})` }}>
      <svg
        class={styles.rank}
        viewBox={rank === "T" ? "-25 -6 48 56" : "-21 -6 42 56"}
        aria-hidden="true"
      >
        <path d={RANK_STROKES[rank]} />
      </svg>
      <SuitIcon suit={suitOf(card)} decorative />
    </span>
  );
}

interface PickerProps {
  board: BoardReply;
  position: BoardPosition;
  slot: Slot;
  roomy: boolean;
  onPick: (card: string) => void;
  /** Given while a card is being changed, and not while the slots are being filled. */
  onCancel?: () => void;
}

/** Asks for the card of one slot. */
export function Picker({ board, position, slot, roomy, onPick, onCancel }: PickerProps) {
  const latest = useRef(slot);
  latest.current = slot;
  // A keyboard goes to the deck as it opens, and back to the slot as it closes.
  useLayoutEffect(() => {
    const focus = (selector: string) => {
      if (lastPress.byKey) document.querySelector<HTMLElement>(selector)?.focus();
    };
    if (onCancel) focus(`[data-pick="${cardIn(position, slot)}"]`);
    return () =>
      void setTimeout(
        () => document.activeElement === document.body && focus(`[data-slot="${latest.current}"]`),
      );
  }, []);

  const left = board.hand_size - position.hand.length;
  const filling = slot === "upcard" ? text.pickUpcard : text.pickHand(left, board.hand_size);
  return (
    <section class={styles.picker}>
      <p class={styles.prompt} role="status">
        {onCancel ? text.pickOther : filling}
      </p>
      <Deck
        rows={board.deck}
        whole={roomy}
        chosen={[...position.hand, position.upcard]}
        onTap={onPick}
      />
      <div class={classes(styles.buttons, board.options.joker && !roomy && styles.besideJoker)}>
        <Button
          kind="quiet"
          data-repeats
          disabled={slot === "upcard"}
          onClick={() => onPick(FORGOTTEN)}
        >
          {text.forgotten}
        </Button>
        {onCancel && <Button onClick={onCancel}>{text.cancel}</Button>}
      </div>
    </section>
  );
}
