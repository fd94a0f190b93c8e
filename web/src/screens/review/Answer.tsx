import { useEffect, useState } from "preact/hooks";
import { Choices } from "../../coach/Choices";
import { consult } from "../../coach/consult";
import { ThinkLonger } from "../../coach/ThinkLonger";
import type { Step } from "../../coach/thinking";
import { Idea, Reading } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Icon } from "../../components/Icon";
import type { CoachGradeReply } from "../../protocol/types";
import { reviewText } from "../../text/review";
import styles from "./Answer.module.css";
import type { Graded } from "./decisions";
import { useOtherPlayer } from "./players";

const text = reviewText.answer;

/** The wait before deals are played out, so that stepping past a decision costs nothing. */
const LINGER_MS = 350;

interface Props {
  decision: Graded;
  /** The words and the figures all come from this one reply, so that they agree. */
  reply: CoachGradeReply;
  /** Hears the replies of thinking longer. */
  onDeeper: (reply: CoachGradeReply) => void;
}

/** The best action and why, every action's worth, and, set apart, the view with hindsight. */
export function Answer({ decision, reply, onDeeper }: Props) {
  const { best, action, ranking, sentence, note } = reply;
  const player = useOtherPlayer(decision.seat);
  const hindsight = decision.grade.open_hand;
  const reading = useReading(decision);
  const ask = (step: Step, signal: AbortSignal) =>
    consult({ ...requestFor(decision), ...step }, signal);
  const tied = ranking.some((ranked) => ranked.action === action && ranked.tied);
  return (
    <div class={styles.answer} data-testid="answer">
      {/* The coach's sentences and ideas speak to whoever held the cards. */}
      {player && <p class="soft">{text.addressedTo(player)}</p>}
      <p>
        {best !== action && (
          <b class={styles.best}>
            {tied ? text.tiedWith : text.best} <Words>{ranking[0]?.label ?? ""}</Words>{" "}
          </b>
        )}
        <Words>{sentence}</Words> {note && <Words>{note}</Words>}
      </p>
      <Idea key={reply.idea} name={reply.idea} />
      <Choices rows={ranking} marked={{ action, as: text.played }} />
      <ThinkLonger rows={ranking} ask={ask} onReply={onDeeper} />
      <p class={styles.basis}>
        {text.basis(player, reply.deals)} {reply.grade !== decision.grade.grade && text.firstLook}
      </p>
      <Reading sentences={reply.final ? reply.reading : reading} />
      {hindsight && (
        <p class={styles.hindsight} data-testid="hindsight">
          <b>
            <Icon name="eye" /> {text.hindsight}
          </b>{" "}
          <Words>{hindsight.sentence}</Words> {text.notCounted}
        </p>
      )}
    </div>
  );
}

const requestFor = ({ hand, place }: Graded) =>
  ({ type: "grade", record: hand.record, step: place.step }) as const;

/** What the bidding suggests, once it has come. It takes sampled deals, which a grade does not. */
function useReading(decision: Graded): string[] {
  const [reading, setReading] = useState<string[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(() => {
      consult({ ...requestFor(decision), full: true }, stop.signal).then(
        (reply) => setReading(reply.reading),
        () => {},
      );
    }, LINGER_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [decision.id]);
  return reading;
}
