import { useState } from "preact/hooks";
import { classes } from "../components/classes";
import { Icon } from "../components/Icon";
import { Sheet } from "../components/Sheet";
import { IDEAS } from "../protocol/generated/ideas";
import type { CoachHintReply } from "../protocol/types";
import { coachText } from "../text/coach";
import { hintText } from "../text/table";
import styles from "./Advice.module.css";
import { Choices } from "./Choices";
import { consult } from "./consult";
import { ThinkLonger } from "./ThinkLonger";
import type { Step } from "./thinking";
import type { Hint } from "./useHint";
import { Idea, Reading } from "./Why";
import { Words } from "./Words";

/** One move and one sentence. The figures are a tap away. */
export function Advice({ hint }: { hint: Hint }) {
  const { reply, failed } = hint;
  const [asking, setAsking] = useState(false);
  if (!reply) {
    return (
      <p class={classes(styles.advice, styles.waiting)} data-hint>
        {failed ? hintText.failed : coachText.thinking}
      </p>
    );
  }
  return (
    <>
      <div class={styles.advice} data-testid="advice" data-weighed={!!reply.ranking} data-hint>
        <button
          type="button"
          class={styles.words}
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        >
          <b class={styles.move}>
            <Icon name="hint" /> <Words>{reply.label}</Words>:
          </b>{" "}
          <span class={styles.reason}>
            <Reason reply={reply} />{" "}
            <u class={styles.move}>{IDEAS[reply.idea ?? ""]?.title ?? coachText.why}</u>
          </span>
          <u class={classes(styles.move, styles.why)}>{coachText.why}</u>
        </button>
      </div>
      {asking && <WhySheet hint={hint} reply={reply} onClose={() => setAsking(false)} />}
    </>
  );
}

function Reason({ reply }: { reply: CoachHintReply }) {
  return (
    <span data-part="reason">
      <Words>{reply.sentence}</Words>
    </span>
  );
}

/** The whole explanation of a hint, with its figures. */
function WhySheet(props: { hint: Hint; reply: CoachHintReply; onClose: () => void }) {
  const { hint, reply, onClose } = props;
  const ask = (step: Step, signal: AbortSignal) =>
    consult({ type: "hint", position: JSON.parse(hint.question ?? ""), ...step }, signal);
  return (
    <Sheet title={coachText.why} onClose={onClose}>
      <p>
        <b class={styles.move}>
          <Words>{reply.label}</Words>:
        </b>{" "}
        <Reason reply={reply} /> {reply.note && <Words>{reply.note}</Words>}
      </p>
      <Idea name={reply.idea} />
      {reply.ranking ? (
        <>
          <Choices rows={reply.ranking} />
          <ThinkLonger rows={reply.ranking} ask={ask} onReply={hint.improve} />
        </>
      ) : (
        <p class={styles.waiting}>{hint.failed ? coachText.noRanking : coachText.ranking}</p>
      )}
      <Reading sentences={reply.reading} />
    </Sheet>
  );
}
