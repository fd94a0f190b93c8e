import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { Card } from "../components/Card";
import { Sheet } from "../components/Sheet";
import type { BidView } from "../protocol/types";
import { swapsText as text } from "../text/tableExtras";
import { HintMark } from "./HintMark";
import styles from "./Swaps.module.css";
import type { Move } from "./useMove";

interface Props {
  swaps: BidView[];
  move: Move;
  hint?: string | null;
}

/** The button for going under. There may be ten possible swaps, so they are chosen in a sheet. */
export function Swaps({ swaps, move, hint }: Props) {
  const [open, setOpen] = useState(false);
  const hinted = swaps.some(({ action }) => action === hint);
  return (
    <div class={styles.row}>
      <Button
        kind={hinted ? "primary" : "plain"}
        icon="shuffle"
        aria-haspopup="dialog"
        data-testid="swap"
        onClick={() => setOpen(true)}
      >
        {text.offer}
      </Button>
      {open && (
        <Sheet title={text.title} onClose={() => setOpen(false)}>
          <p class="soft">{text.explanation}</p>
          <div class={styles.swaps}>
            {swaps.map(({ action, cards = [] }) => (
              <button
                key={action}
                type="button"
                class={styles.swap}
                aria-label={text.swap(cards)}
                data-action={move.open ? action : undefined}
                onClick={() => move.tap(action, false)}
              >
                {cards.map((card) => (
                  <Card key={card} card={card} />
                ))}
                {action === hint && <HintMark />}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
