import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lastPress } from "../browser/presses";
import { classes } from "../components/classes";
import { topSheet } from "../components/focus";
import type { HeldCard } from "../protocol/types";
import { alonePrompt, liftedPrompt, type Prompt, promptFor } from "../text/prompts";
import { cardRefusal } from "../text/table";
import { Bids } from "./Bids";
import { timeLeft } from "./Clock";
import styles from "./Dock.module.css";
import { HeldCards } from "./HeldCards";
import { Sentence } from "./Sentence";
import type { Scene, TableProps } from "./scene";
import { type Move, type OnAction, useMove } from "./useMove";

/** How long before time runs out a lifted card is sent, so that it reaches the server in time. */
const HEAD_START_MS = 300;

export interface DockProps extends Pick<TableProps, "actions"> {
  /** The controls lock until the step changes, or until shortly after a returned promise settles. */
  onAction: OnAction;
  /** An action to point out. */
  hint?: string | null;
  /** Words that take the place of the table's own prompt. */
  prompt?: ComponentChildren;
}

/** What is within a thumb's reach: the prompt, the bids and the player's cards. */
export function Dock({ scene, onAction, hint, prompt, actions }: DockProps & { scene: Scene }) {
  const { table, you, hand, people } = scene;
  const move = useMove(table.step, onAction);
  usePlayInTime(scene, move);
  const [refused, setRefused] = useState<{ step: number; held: HeldCard | null }>();
  const asked = hand.turn !== null && hand.turn === people.me;
  const dock = useMainFocus(table.step, hand.result ? "result" : asked && move.open && "move");

  const refusal =
    refused?.step === table.step && refused.held && cardRefusal(refused.held, hand, people);
  const [headline, detail] =
    confirmation(scene, move.lifted) ?? promptFor(table.phase, hand, people, you);
  const round = hand.upcard_state === "up" || hand.asked ? styles.firstRound : styles.secondRound;
  const seated = you.seat !== null;

  return (
    <div
      class={classes(
        styles.dock,
        seated && styles.seated,
        seated && table.phase === "bidding" && round,
        hand.result && styles.result,
      )}
      ref={dock}
    >
      <div class={styles.ask}>
        <div
          class={classes(styles.prompt, (asked || prompt) && styles.asked)}
          data-part="question"
          tabIndex={-1}
        >
          {!refusal && <b>{prompt || <Sentence words={headline} />}</b>}
          {!refusal && !prompt && detail && <span class={styles.detail}>{detail}</span>}
          <span role="status">{refusal && <span class={styles.refusal}>{refusal}</span>}</span>
        </div>
        {you.bids.length > 0 ? (
          <Bids bids={you.bids} move={move} hint={hint} />
        ) : (
          <div class={styles.actions} data-part="actions">
            {actions}
          </div>
        )}
      </div>
      {seated && !hand.result && (
        <HeldCards
          scene={scene}
          move={move}
          hint={hint}
          onRefused={(held) => setRefused({ step: table.step, held })}
        />
      )}
    </div>
  );
}

/** Plays a lifted card when time runs out. A loner that was never confirmed is not bid. */
function usePlayInTime({ table, you }: Scene, move: Move): void {
  useLayoutEffect(() => {
    const left = timeLeft(table);
    if (left === null || !move.lifted) return;
    if (!you.cards.some(({ action }) => action === move.lifted)) return;
    const timer = setTimeout(move.confirm, left - HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [table, move.lifted]);
}

/** What one more tap would do. */
function confirmation({ table, you, hand }: Scene, lifted: string | null): Prompt | undefined {
  if (lifted === null) return undefined;
  const held = you.cards.find(({ action }) => action === lifted);
  if (held) return liftedPrompt(table.phase, hand, held.card);
  const bid = you.bids.find(({ action }) => action === lifted);
  return bid && alonePrompt(bid);
}

/** The first of each list that is there takes the focus. */
const MAIN_CONTROLS = {
  move: ["[data-action=pass]", "[data-action]"],
  result: ["[data-part=actions] button:last-child", "[data-part=question]"],
};

/** A ref for the dock. At each step that awaits the player, its main control takes the focus. */
function useMainFocus(step: number, awaited: keyof typeof MAIN_CONTROLS | false) {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!awaited || !lastPress.byKey || topSheet()) return;
    MAIN_CONTROLS[awaited]
      .map((selector) => dock.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  }, [step, awaited]);
  return dock;
}
