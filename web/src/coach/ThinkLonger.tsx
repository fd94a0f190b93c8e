import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/Button";
import progressBar from "../components/progressBar.module.css";
import type { RankedAction, Thinking } from "../protocol/types";
import { thinkingText as text } from "../text/coach";
import styles from "./ThinkLonger.module.css";
import { nextWidth, type Step, thinkUntilDone } from "./thinking";

interface Props<Reply> {
  /** The ranking on show, whose errors say what is worth offering. */
  rows: RankedAction[];
  /** Asks for one step: add `step` to the request that gave the ranking. */
  ask: (step: Step, signal: AbortSignal) => Promise<Reply>;
  /** Hears each step's reply, to show it in place of the last. */
  onReply: (reply: Reply) => void;
}

/** Offers narrower figures, shows the progress towards them, and can stop. Key it by position. */
export function ThinkLonger<Reply extends { thinking?: Thinking }>(props: Props<Reply>) {
  const [aim, setAim] = useState<number>();
  const [progress, setProgress] = useState(0);
  const [failed, setFailed] = useState(false);
  // Work that is stopped, or taken further, goes on from where it had got to.
  const soFar = useRef<string>();
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!aim) return;
    const stop = new AbortController();
    const hear = (reply: Reply) => {
      soFar.current = reply.thinking?.so_far ?? soFar.current;
      setProgress((before) => Math.max(before, reply.thinking?.progress ?? 1));
      latest.current.onReply(reply);
    };
    thinkUntilDone({ within: aim, so_far: soFar.current }, props.ask, hear, stop.signal)
      .catch(() => stop.signal.aborted || setFailed(true))
      .then(() => stop.signal.aborted || setAim(undefined));
    return () => stop.abort();
  }, [aim]);

  const offered = nextWidth(props.rows);
  // Once used, the button stays, so that a keyboard keeps its place.
  if (!offered && !aim && !progress) return null;
  const toggle = () => {
    if (!aim && !offered) return;
    setFailed(false);
    if (!aim) setProgress(0);
    setAim(aim ? undefined : offered);
  };
  const idle = failed ? text.failed : offered ? text.offer(offered) : text.finest;
  return (
    <div class={styles.thinking} data-part="thinking">
      <div class={styles.state}>
        <p role="status">{aim ? text.working(aim) : idle}</p>
        {aim && <progress class={progressBar.bar} value={progress} aria-label={text.progress} />}
      </div>
      <Button data-testid="think" aria-disabled={!aim && !offered} onClick={toggle}>
        {aim ? text.stop : text.start}
      </Button>
    </div>
  );
}
