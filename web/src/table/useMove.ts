import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { guard } from "../browser/presses";
import { useStore } from "../browser/store";

/** How long a move that has been answered waits for its view before it can be made again. */
const RETRY_MS = 1000;

/** Makes a move. It may return false, or a promise of false, to say that the move was not taken. */
export type OnAction = (action: string, step: number) => unknown;

export interface Move {
  /** False while a move is on its way, and while a double tap could still land. */
  open: boolean;
  /** The action that one more tap would make. */
  lifted: string | null;
  sent: string | null;
  tap(action: string, needsTwo: boolean): void;
  /** Makes the lifted move, with no tap. */
  confirm(): void;
  lower(): void;
}

/** Turns taps into at most one move for each prompt, and only for the prompt they were meant for. */
export function useMove(step: number, onAction: OnAction): Move {
  // Undo can bring a step's number back, so a prompt is known by this object instead.
  const prompt = useMemo(() => ({ step }), [step]);
  const [choice, setChoice] = useState<{ prompt: object; action: string; sent: boolean }>();
  const held = useStore(guard.movesHeld);
  useLayoutEffect(() => guard.newPrompt(), [prompt]);

  const chosen = choice?.prompt === prompt ? choice : undefined;
  const lifted = chosen && !chosen.sent ? chosen.action : null;
  const open = !held && !chosen?.sent;
  const lower = () => setChoice((current) => (current?.sent ? current : undefined));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && lower();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  function tap(action: string, needsTwo: boolean): void {
    if (!open) return;
    if (needsTwo && lifted !== action) {
      setChoice({ prompt, action, sent: false });
      guard.release(); // The second tap is meant, however soon it comes.
    } else send(action);
  }

  function send(action: string): void {
    const next = { prompt, action, sent: true };
    setChoice(next);
    const reopen = () => setChoice((current) => (current === next ? undefined : current));
    Promise.resolve(onAction(action, step)).then(
      (taken) => setTimeout(reopen, taken === false ? 0 : RETRY_MS),
      reopen,
    );
  }

  const confirm = () => lifted !== null && send(lifted);
  return { open, lifted, sent: chosen?.sent ? chosen.action : null, tap, confirm, lower };
}
