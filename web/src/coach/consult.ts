/** Requests to the coach. */

import { Refusal } from "../offline/askServer";
import { askCoach, CoreError, type FromCoach, type ToCoach } from "../offline/core";
import type { CoachHintReply, HintPosition } from "../protocol/types";
import { capital } from "../text/cards";

interface ReplyTypes {
  open: "opened" | "match";
  grade: "graded";
  summary: "summary";
  hint: "hint";
  board: "board";
  ask: "hint";
}

type ReplyTo<Request extends ToCoach> = Extract<FromCoach, { type: ReplyTypes[Request["type"]] }>;

const RETRY_MS = [500, 1000, 2000, 4000, 8000, 8000, 8000, 8000];

/** Asks the coach, waiting out a busy server. It rejects, and asks no more, once `signal` aborts. */
export async function consult<Request extends ToCoach>(
  request: Request,
  signal: AbortSignal,
  onBusy?: () => void,
): Promise<ReplyTo<Request>> {
  for (let attempt = 0; !signal.aborted; attempt++) {
    try {
      const reply = await askCoach(request);
      if (reply.type === "refused") throw new Refusal(capital(reply.message));
      if (!signal.aborted) return reply as ReplyTo<Request>;
    } catch (error) {
      const wait = RETRY_MS[attempt];
      if (!(error instanceof CoreError && error.kind === "busy" && wait)) throw error;
      if (!signal.aborted) onBusy?.();
      // Everyone at a table asks for a review at once, so they come back at different times.
      await new Promise((resolve) => setTimeout(resolve, wait * (0.75 + Math.random() / 2)));
    }
  }
  throw new DOMException("The answer is no longer wanted.", "AbortError");
}

/** Asks for a hint. `hear` is called twice: with the best action, then with every action ranked. */
export async function askForHint(
  position: HintPosition,
  hear: (reply: CoachHintReply) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const full of [false, true]) {
    hear(await consult({ type: "hint", position, full }, signal));
  }
}
