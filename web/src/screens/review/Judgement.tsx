import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import type { CoachGradeReply } from "../../protocol/types";
import { reviewText } from "../../text/review";
import { Answer } from "./Answer";
import type { Graded } from "./decisions";
import { GradeMark } from "./GradeMark";
import styles from "./Judgement.module.css";

interface Props {
  decision: Graded;
  revealed: boolean;
  onRetry: () => void;
  onReveal: () => void;
}

/** What the coach makes of one decision. The answer to a poor one waits until it is asked for. */
export function Judgement({ decision, revealed, onRetry, onReveal }: Props) {
  const [reply, setReply] = useState<CoachGradeReply>(decision.grade);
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
        <Answer decision={decision} reply={reply} onDeeper={setReply} />
      )}
    </>
  );
}
