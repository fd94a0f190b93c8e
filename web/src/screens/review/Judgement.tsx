import { useEffect, useState } from "preact/hooks";
import { consult } from "../../coach/consult";
import { Button } from "../../components/Button";
import type { CoachGradeReply } from "../../protocol/types";
import { reviewText } from "../../text/review";
import { Answer } from "./Answer";
import type { Graded } from "./decisions";
import { GradeMark } from "./GradeMark";
import styles from "./Judgement.module.css";

/** The wait before a full grade is asked for, so that stepping past a decision costs nothing. */
const LINGER_MS = 350;

interface Props {
  decision: Graded;
  revealed: boolean;
  onRetry: () => void;
  onReveal: () => void;
}

/** What the coach makes of one decision. The answer to a poor one waits until it is asked for. */
export function Judgement({ decision, revealed, onRetry, onReveal }: Props) {
  const weighed = useFullGrade(decision);
  const reply = weighed ?? decision.grade;
  return (
    <>
      <p>
        <GradeMark grade={reply.grade} words={reply.verdict} />
      </p>
      {decision.grade.flagged && !revealed ? (
        <div class={styles.buttons}>
          <Button icon="again" onClick={onRetry}>
            {reviewText.retry.title}
          </Button>
          <Button kind="quiet" onClick={onReveal}>
            {reviewText.retry.showAnswer}
          </Button>
        </div>
      ) : (
        <Answer decision={decision} reply={reply} weighing={!weighed} />
      )}
    </>
  );
}

/** The decision's full grade, once it has come. A quick grade only estimates the other actions. */
function useFullGrade({ hand, place, grade }: Graded): CoachGradeReply | null {
  const [closer, setCloser] = useState(grade.final ? grade : null);
  useEffect(() => {
    if (grade.final) return;
    const stop = new AbortController();
    const request = { type: "grade", record: hand.record, step: place.step, full: true } as const;
    const timer = setTimeout(() => {
      consult(request, stop.signal).then(setCloser, () => setCloser(grade));
    }, LINGER_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [hand, place.step, grade]);
  return closer;
}
