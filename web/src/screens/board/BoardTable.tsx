/** The table on which bids and plays are added: the felt, the moves so far, and what may come next. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { lastPress } from "../../browser/presses";
import { useStore } from "../../browser/store";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { focusables, topSheet } from "../../components/focus";
import { useResize } from "../../components/hooks";
import { Icon } from "../../components/Icon";
import { SuitIcon } from "../../components/SuitIcon";
import type { BoardReply, BoardTable, CoachHintReply } from "../../protocol/types";
import { Bids } from "../../table/Bids";
import { Facts } from "../../table/Facts";
import { Felt } from "../../table/Felt";
import { HeldCards } from "../../table/HeldCards";
import type { PublicScene } from "../../table/scene";
import type { Move } from "../../table/useMove";
import { boardText as text } from "../../text/board";
import { suitName } from "../../text/cards";
import { People } from "../../text/people";
import styles from "./BoardTable.module.css";
import { Deck } from "./Deck";
import type { BoardSession } from "./session";

interface Props {
  session: BoardSession;
  board: BoardReply;
  table: BoardTable;
}

const YOU = 0;

function sceneOf({ board: { position, options }, table }: Props): PublicScene {
  return {
    table: {
      phase: table.phase,
      // With no cue, nothing is swept or announced, and a step back is as calm as a step on.
      step: 0,
      cue: null,
      score: table.view.result?.score ?? position.score ?? [0, 0],
      ms_left: null,
      hands_left: position.hands_left ?? undefined,
      seats: table.names.map((name) => ({ name, kind: "person", away: false, stand_in: false })),
      options,
    },
    hand: table.view,
    people: new People(table.names, table.seats, YOU),
  };
}

export function BoardFelt(props: Props) {
  const scene = sceneOf(props);
  return (
    <div class={styles.table} data-phase={props.table.phase}>
      <Facts class={styles.facts} scene={scene} />
      <div class={styles.felt}>
        <Felt scene={scene} />
      </div>
      <Moves {...props} />
    </div>
  );
}

/** Every move so far. Tapping one goes back to just before it. */
function Moves({ session, table }: Props) {
  const { canUndo } = useStore(session.shown);
  const strip = useResize((element) => element.scrollTo(element.scrollWidth, 0), [table]);
  const last = table.moves.length;
  const back = () => (canUndo ? session.undo() : session.edit({ moves: table.moves.slice(0, -1) }));
  return (
    <div class={styles.moves}>
      <Button
        icon="undo"
        label={text.undo}
        data-repeats
        disabled={!canUndo && !last}
        onClick={back}
      />
      <div class={styles.strip} ref={strip}>
        {table.lines.length === 0 && <span class="soft">{text.noMoves}</span>}
        {table.lines.map(({ title, entries }) => (
          <fieldset key={title} aria-label={text.moves(title)}>
            {entries.map(({ seat, words, before, won }) => (
              <button
                key={before}
                type="button"
                class={styles.move}
                onClick={() => session.edit({ moves: table.moves.slice(0, before) })}
              >
                <small>
                  {table.names[seat]} {won && <Icon name="crown" />}
                </small>{" "}
                <b>
                  <Words>{words}</Words>
                </b>
                {won && <span class="unseen">, {text.won}</span>}
              </button>
            ))}
          </fieldset>
        ))}
      </div>
    </div>
  );
}

export function BoardDock(props: Props & { hint: CoachHintReply | null }) {
  const { session, board, table, hint } = props;
  const dock = useKeptFocus(table);
  // Any move can be taken back here, so none needs a second tap.
  const tap = (action: string) => session.add([action]);
  const move: Move = { open: true, lifted: null, sent: null, tap, confirm() {}, lower() {} };
  const scene = { ...sceneOf(props), you: { cards: table.held, seat: YOU } };
  const picking = table.cards.length > 0;
  const last = table.lines[table.lines.length - 1]?.entries.slice(-1)[0];

  return (
    <div class={classes(styles.dock, table.phase === "play" && styles.playing)} ref={dock}>
      <p class={styles.prompt} role="status">
        {last && (
          <span class="unseen">
            {table.names[last.seat]}: <Words>{last.words}</Words>.{" "}
          </span>
        )}
        <b>{table.view.result ? scene.people.say(table.view.result.sentence) : table.prompt}</b>
        {hint && (
          <span class={styles.hint}>
            <Icon name="hint" /> <Words>{hint.label}</Words>
          </span>
        )}
      </p>
      {table.bids.length > 0 && (
        <div class={styles.bids}>
          <Bids bids={table.bids} move={move} hint={hint?.action} label={table.prompt} />
        </div>
      )}
      {picking && (
        <Deck
          rows={board.deck}
          offered={table.cards.map(({ card }) => card)}
          onTap={(card) =>
            session.add(table.cards.filter((one) => one.card === card).map(({ move }) => move))
          }
        />
      )}
      {table.buttons.length > 0 && (
        <div class={styles.buttons}>
          {table.buttons.map(({ label, moves, suit }) => (
            <Button
              key={moves.join()}
              data-move={moves.join()}
              aria-label={suit && text.forgottenSuit(suitName(suit))}
              onClick={() => session.add(moves)}
            >
              {label} {suit && <SuitIcon suit={suit} disc decorative />}
            </Button>
          ))}
        </div>
      )}
      {!picking && table.held.length > 0 && (
        <div class={styles.held}>
          <HeldCards scene={scene} move={move} hint={hint?.action} onRefused={() => {}} />
        </div>
      )}
    </div>
  );
}

/** A ref for the dock. When a move takes away the control that had the focus, the next one gets it. */
function useKeptFocus(table: BoardTable) {
  const dock = useRef<HTMLDivElement>(null);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = !focused || focused === document.body || focused.matches(":disabled");
    if (isLost && !isFirst.current && lastPress.byKey && dock.current && !topSheet()) {
      const controls = focusables(dock.current);
      (controls.find((control) => control.matches("[data-action]")) ?? controls[0])?.focus();
    }
    isFirst.current = false;
  }, [table]);
  return dock;
}
