import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../../browser/router";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { topSheet } from "../../components/focus";
import type { CoachOpenReply, ReplayFrame } from "../../protocol/types";
import { Facts } from "../../table/Facts";
import { Felt } from "../../table/Felt";
import { toBoardText } from "../../text/board";
import { reviewText } from "../../text/review";
import { type Graded, type Place, stageOf } from "./decisions";
import { Judgement } from "./Judgement";
import parts from "./parts.module.css";
import styles from "./Replay.module.css";
import { openScene } from "./scenes";

const text = reviewText.replay;

interface Props {
  game: CoachOpenReply;
  seat: number;
  place: Place;
  graded: Graded[];
  revealed: string[];
  onMove: (place: Place) => void;
  onRetry: (decision: Graded) => void;
  onReveal: (decision: Graded) => void;
}

/** Steps through the game at a face-up table, with the coach's notes on each action. */
export function Replay(props: Props) {
  const { game, seat, place, onMove } = props;
  const [before, hand, after] = [-1, 0, 1].map((offset) => game.hands[place.hand + offset]);
  const last = (hand?.frames.length ?? 1) - 1;
  const frame = hand?.frames[place.step];
  const previousHand = before && { hand: place.hand - 1, step: 0 };
  const nextHand = after && { hand: place.hand + 1, step: 0 };
  const next = place.step < last ? { ...place, step: place.step + 1 } : nextHand;
  const previous = place.step
    ? { ...place, step: place.step - 1 }
    : before && { hand: place.hand - 1, step: before.frames.length - 1 };
  useArrowKeys({ ArrowLeft: previous, ArrowRight: next }, onMove);
  if (!hand || !frame) return null;

  const scene = openScene(game, frame, seat);
  const recorded = { record: hand.record, step: place.step, seat: frame.view.turn ?? seat };
  const toBoard = () => navigate("/analyse", { state: { recorded } });
  const inHand = props.graded.filter((one) => one.place.hand === place.hand);
  const decision = inHand.find((one) => one.place.step === place.step);
  // It is not `disabled`, which would drop a keyboard's focus at either end of the game.
  const leadingTo = (to?: Place, look?: string) => ({
    class: classes(styles.step, !to && styles.spent, look),
    "aria-disabled": !to,
    "data-repeats": true,
    onClick: () => to && onMove(to),
  });

  return (
    <section class={classes(styles.replay, "panel")} aria-label={text.title}>
      <Facts class={styles.facts} scene={scene} />
      <div class={styles.table}>
        <Felt scene={scene} />
      </div>
      <div class={styles.controls}>
        <h2 class={parts.heading}>
          {reviewText.hand(place.hand)} <span class="soft">· {stageOf(frame)}</span>
        </h2>
        <div class={styles.timeline}>
          <input
            type="range"
            max={last}
            value={place.step}
            aria-label={text.position}
            aria-valuetext={text.step(place.step, last)}
            onInput={(event) => onMove({ ...place, step: event.currentTarget.valueAsNumber })}
          />
          {inHand
            .filter((one) => one.seat === seat && one.grade.flagged)
            .map(({ id, place: { step } }) => (
              <span key={id} style={{ "--along": step / last }} />
            ))}
        </div>
        <Button
          kind="quiet"
          icon="skip"
          label={text.previousHand}
          {...leadingTo(previousHand, styles.mirrored)}
        />
        <Button icon="back" label={text.previous} {...leadingTo(previous)} />
        <Button kind="primary" icon="next" label={text.next} {...leadingTo(next)} />
        <Button kind="quiet" icon="skip" label={text.nextHand} {...leadingTo(nextHand)} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class={styles.notes} tabIndex={0}>
        <p class={styles.action} role="status">
          {frame.view.turn === null || frame.label === null ? (
            hand.sentence
          ) : (
            <>
              <bdi>{game.names[frame.view.turn]}</bdi>: <Words>{frame.label}</Words>
            </>
          )}
        </p>
        {decision ? (
          <Judgement
            key={decision.id}
            decision={decision}
            revealed={props.revealed.includes(decision.id)}
            onRetry={() => props.onRetry(decision)}
            onReveal={() => props.onReveal(decision)}
          />
        ) : (
          <Ungraded frame={frame} />
        )}
        {frame.comments.map((comment, index) => (
          <blockquote key={index} dir="auto">
            <span class="soft">{text.comment}</span> {comment}
          </blockquote>
        ))}
        <Button kind="quiet" icon="cards" data-testid="to-board" onClick={toBoard}>
          {toBoardText.open}
        </Button>
        {place.step === 0 && !decision && <p class={classes("soft", styles.keys)}>{text.keys}</p>}
      </div>
    </section>
  );
}

function Ungraded({ frame: { action, gradable, legal, moved_by } }: { frame: ReplayFrame }) {
  if (!action || gradable) return null;
  const why = moved_by ? text.movedBy[moved_by] : text.notGraded;
  return <p class="soft">{legal.length === 1 ? text.forced : why}</p>;
}

function useArrowKeys(leadsTo: Record<string, Place | undefined>, onMove: Props["onMove"]): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const place = leadsTo[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!place || modified || event.defaultPrevented || topSheet()) return;
      event.preventDefault();
      onMove(place);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
