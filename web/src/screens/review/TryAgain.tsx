import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { consult } from "../../coach/consult";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { Sheet } from "../../components/Sheet";
import type { CoachGradeReply, CoachOpenReply, TrickView } from "../../protocol/types";
import { Facts } from "../../table/Facts";
import { Felt } from "../../table/Felt";
import type { PublicScene } from "../../table/scene";
import { reviewText } from "../../text/review";
import { upcardReminder } from "../../text/table";
import { Answer } from "./Answer";
import { type Graded, stageOf } from "./decisions";
import { EarlierTricks } from "./EarlierTricks";
import { GradeMark } from "./GradeMark";
import { useOtherPlayer } from "./players";
import { sceneAsPlayed } from "./scenes";
import styles from "./TryAgain.module.css";

const text = reviewText.retry;

interface Props {
  game: CoachOpenReply;
  decision: Graded;
  onReveal: () => void;
  onClose: () => void;
}

interface Attempt {
  action: string;
  reply?: CoachGradeReply;
  failed?: boolean;
}

/** A decision as its player met it. The answer stays hidden until it is found or asked for. */
export function TryAgain({ game, decision, onReveal, onClose }: Props) {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [gaveUp, setGaveUp] = useState(false);
  const [shown, setShown] = useState(decision.grade);
  const feedback = useRef<HTMLParagraphElement>(null);
  const { hand, place, frame, grade } = decision;
  const scene = sceneAsPlayed(game, frame, decision.seat);
  const answered = gaveUp || attempt?.reply?.flagged === false;

  useEffect(() => {
    if (!attempt || attempt.reply || attempt.failed) return;
    const stop = new AbortController();
    const { action } = attempt;
    const request = { type: "grade", record: hand.record, step: place.step, action } as const;
    // It is the review's own request, so the two accept the same moves.
    consult(request, stop.signal).then(
      (reply) => setAttempt({ action, reply }),
      () => stop.signal.aborted || setAttempt({ action, failed: true }),
    );
    return () => stop.abort();
  }, [attempt, hand, place]);

  useLayoutEffect(() => {
    if (!answered) return;
    onReveal();
    // The control that had the focus has just gone, and on a phone the answer is below the fold.
    feedback.current?.focus({ preventScroll: true });
    feedback.current?.scrollIntoView();
  }, [answered]);

  useLayoutEffect(() => {
    // On a small phone the verdict on a wrong try is below the fold too.
    if (attempt && !answered) feedback.current?.scrollIntoView({ block: "nearest" });
  }, [attempt]);

  return (
    <Sheet title={`${reviewText.hand(place.hand)} · ${stageOf(frame)}`} onClose={onClose} wide>
      <div class={styles.retry}>
        <div class={styles.position}>
          <Facts class={styles.facts} scene={scene} />
          <div class={styles.table}>
            <Felt scene={scene} />
          </div>
        </div>
        <div class={styles.notes}>
          <Choices
            decision={decision}
            chosen={gaveUp ? grade.best : attempt?.action}
            onChoose={answered ? undefined : (action) => setAttempt({ action })}
          />
          <p class={styles.feedback} role="status" tabIndex={-1} ref={feedback}>
            <Feedback decision={decision} attempt={gaveUp ? null : attempt} answered={answered} />
          </p>
          {answered && <Answer decision={decision} reply={shown} onDeeper={setShown} />}
          <Button
            kind={answered ? "primary" : "plain"}
            onClick={answered ? onClose : () => setGaveUp(true)}
          >
            {answered ? text.done : text.showAnswer}
          </Button>
          {!answered && frame.phase === "play" && <Reminder scene={scene} decision={decision} />}
          {!answered && <SoFar game={game} decision={decision} />}
        </div>
      </div>
    </Sheet>
  );
}

function Feedback(props: { decision: Graded; attempt: Attempt | null; answered: boolean }) {
  const { decision, attempt, answered } = props;
  const discards = decision.frame.phase === "discard" && decision.frame.view.asked !== "give";
  if (!attempt) {
    return (
      <>
        {!answered && <b>{discards ? text.discard : text.prompt}</b>}{" "}
        <span class="soft">
          {text.before} <Words>{decision.frame.label ?? ""}</Words>
        </span>
      </>
    );
  }
  if (!attempt.reply) return <b>{attempt.failed ? reviewText.unreachable : text.checking}</b>;
  const { grade, verdict, flagged } = attempt.reply;
  return (
    <>
      <b>{flagged ? text.notYet : grade === "best" ? text.found : text.asGood}</b>{" "}
      <GradeMark grade={grade} words={verdict} />
    </>
  );
}

function Choices(props: {
  decision: Graded;
  chosen?: string;
  onChoose?: (action: string) => void;
}) {
  const { frame, seat, grade } = props.decision;
  const control = (action?: string) => ({
    disabled: !action || !props.onChoose,
    "aria-pressed": action !== undefined && action === props.chosen,
    "data-retry": action,
    onClick: () => action && props.onChoose?.(action),
  });
  const bidding = frame.phase === "bidding";
  return (
    <>
      <div class={styles.cards}>
        {frame.view.revealed?.hands[seat]?.map(({ card, counts_as, action }) => {
          if (bidding) return <Card key={card} card={card} />;
          return (
            <button key={card} type="button" {...control(action ?? undefined)}>
              <Card
                card={card}
                countsAs={counts_as}
                dimmed={!action}
                marked={action === props.chosen}
              />
            </button>
          );
        })}
      </div>
      {bidding && (
        <div class={styles.bids}>
          {/* In the rules' order: the ranking's would give the answer away. */}
          {frame.legal.map((action) => (
            <Button key={action} class={styles.bid} {...control(action)}>
              <Words>{grade.ranking.find((ranked) => ranked.action === action)?.label ?? ""}</Words>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function Reminder({ scene, decision: { frame, seat } }: { scene: PublicScene; decision: Graded }) {
  const player = useOtherPlayer(seat);
  const discard = seat === scene.hand.dealer && frame.view.revealed?.discard;
  return (
    <p class="soft">
      {upcardReminder(scene.hand, scene.people)} {discard && text.discarded(player, discard)}
    </p>
  );
}

function SoFar({ game, decision }: { game: CoachOpenReply; decision: Graded }) {
  const frames = decision.hand.frames.slice(0, decision.place.step + 1);
  const tricks = frames.map(({ view }) => view.trick);
  const finished = tricks.filter((trick): trick is TrickView => typeof trick?.winner === "number");
  if (!finished.length) return null;
  return (
    <>
      <h3>{text.soFar}</h3>
      <EarlierTricks tricks={finished} names={game.names} />
    </>
  );
}
