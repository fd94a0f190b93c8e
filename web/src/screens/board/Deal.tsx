import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { Choice } from "../../components/Choice";
import { classes } from "../../components/classes";
import { Sheet } from "../../components/Sheet";
import { toast } from "../../components/Toast";
import type { BoardPosition, BoardReply } from "../../protocol/types";
import { boardText as text } from "../../text/board";
import styles from "./Deal.module.css";
import type { BoardSession } from "./session";
import { cardIn, FORGOTTEN, type Slot } from "./slots";

interface Props {
  session: BoardSession;
  board: BoardReply;
  position: BoardPosition;
}

type Seat = BoardPosition["seat"];

const SEATS = text.seats.map((label, index) => ({ value: (index + 1) as Seat, label }));
const numbered = (numbers: number[]) => numbers.map((value) => ({ value, label: value }));

/** What was dealt, the seat and the score. Each is changed by tapping it. */
export function Deal(props: Props & { slot: Slot | null; onSlot: (slot: Slot) => void }) {
  const { session, board, position } = props;
  const [scoring, setScoring] = useState(false);

  const slotButton = (slot: Slot) => {
    const card = cardIn(position, slot);
    const { table } = board;
    const wasDealt = slot !== "upcard" && card !== FORGOTTEN && board.position.hand[slot] === card;
    const isSpent = wasDealt && table?.held.every((held) => held.card !== card);
    return (
      <button
        key={slot}
        type="button"
        class={classes(styles.slot, slot === props.slot && styles.next)}
        data-slot={slot}
        disabled={!card}
        aria-label={text.slot(slot === "upcard" ? null : slot, card)}
        aria-pressed={slot === props.slot}
        onClick={() => props.onSlot(slot)}
      >
        {card && <Card key={card} card={card === FORGOTTEN ? null : card} dimmed={isSpent} />}
      </button>
    );
  };
  const sit = (seat: Seat) => {
    const { table } = board;
    if (seat === position.seat) return;
    if (table?.view.trump) toast(text.seatChanged);
    session.edit({ seat, moves: table?.in_seat[seat] ?? null });
  };

  return (
    <div class={styles.deal}>
      <fieldset class={styles.hand} aria-label={text.dealt}>
        <span class={styles.label} aria-hidden="true">
          {text.dealt}
        </span>
        {Array.from({ length: board.hand_size }, (_, index) => slotButton(index))}
      </fieldset>
      <div>
        <span class={styles.label} aria-hidden="true">
          {text.upcard}
        </span>
        {slotButton("upcard")}
      </div>
      <div>
        <span class={styles.label} aria-hidden="true">
          {text.seat}
        </span>
        <Choice label={text.seat} hideLabel value={position.seat} choices={SEATS} onChange={sit} />
      </div>
      <div>
        <span class={styles.label} aria-hidden="true">
          {text.score}
        </span>
        <Button
          class={styles.score}
          aria-label={text.scoreLabel(position.score)}
          aria-haspopup="dialog"
          onClick={() => setScoring(true)}
        >
          {text.scoreIs(position.score)}
        </Button>
      </div>
      {scoring && <ScoreSheet {...props} onClose={() => setScoring(false)} />}
    </div>
  );
}

function ScoreSheet({ session, board, position, onClose }: Props & { onClose: () => void }) {
  const [ours = 0, theirs = 0] = position.score ?? [];
  const scores = numbered(board.scores);
  const hands = Array.from({ length: board.options.hands }, (_, index) => index + 1);
  const done = (
    <Button kind="primary" onClick={onClose}>
      {text.done}
    </Button>
  );
  return (
    <Sheet title={text.score} onClose={onClose} footer={done}>
      <div class={classes(styles.scores, "stack")}>
        <Choice
          label={text.us}
          value={ours}
          choices={scores}
          onChange={(points) => session.edit({ score: [points, theirs] })}
        />
        <Choice
          label={text.them}
          value={theirs}
          choices={scores}
          onChange={(points) => session.edit({ score: [ours, points] })}
        />
        {position.hands_left !== null && (
          <Choice
            label={text.handsLeft}
            value={position.hands_left}
            choices={numbered(hands)}
            onChange={(hands_left) => session.edit({ hands_left })}
          />
        )}
      </div>
    </Sheet>
  );
}
