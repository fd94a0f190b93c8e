import { Button } from "../../components/Button";
import progressBar from "../../components/progressBar.module.css";
import { reviewText } from "../../text/review";
import type { Grading } from "./grader";
import styles from "./Progress.module.css";

const text = reviewText.progress;

interface Props {
  grading: Grading;
  onCancel: () => void;
  onResume: () => void;
}

/** How far grading has got, with a button to stop or resume it. */
export function Progress({ grading, onCancel, onResume }: Props) {
  const { status, done, total } = grading;
  const working = status === "running" || status === "busy";
  const words = {
    running: text.running(done, total),
    busy: text.busy,
    paused: text.paused(done, total),
    failed: grading.refusal ?? text.unreachable,
    done: text.done,
  }[status];

  return (
    <div class={status === "done" ? "unseen" : styles.grading}>
      {/* The running count is left to the bar, or a screen reader would say every number. */}
      <p role="status">
        <span aria-hidden={status === "running"}>{words}</span>
      </p>
      {status !== "done" && (
        <>
          <progress class={progressBar.bar} value={done} max={total} aria-label={text.label} />
          <Button class={styles.button} onClick={working ? onCancel : onResume}>
            {working ? text.cancel : text.resume}
          </Button>
        </>
      )}
    </div>
  );
}
