import "./Progress.css";
import { Button } from "../../components/Button";
import { reviewText } from "../../text/review";
import type { Grading } from "./useGrading";

const text = reviewText.progress;

export function Progress({ grading }: { grading: Grading }) {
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
    <div class={status === "done" ? "unseen" : "grading"}>
      {/* The running count is left to the bar, or a screen reader would say every number. */}
      <p role="status">
        <span aria-hidden={status === "running"}>{words}</span>
      </p>
      {status !== "done" && (
        <>
          <progress value={done} max={total} aria-label={text.label} />
          <Button onClick={working ? grading.cancel : grading.resume}>
            {working ? text.cancel : text.resume}
          </Button>
        </>
      )}
    </div>
  );
}
