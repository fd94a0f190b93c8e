/** Thinking longer: the coach takes one bounded step for each request, and keeps nothing. */

import type { Thinking } from "../protocol/types";

/** What a request needs in order to take a step. */
export interface Step {
  within: number;
  so_far?: string;
}

const WIDTHS = [0.05, 0.02, 0.01];

/** The widest of our widths that these figures are not yet within, if any. */
export const nextWidth = (rows: { error: number }[]) =>
  WIDTHS.find((width) => rows.some(({ error }) => error > width));

/** Asks for step after step, until the width is reached or `signal` aborts. */
export async function thinkUntilDone<Reply extends { thinking?: Thinking }>(
  first: Step,
  ask: (step: Step, signal: AbortSignal) => Promise<Reply>,
  hear: (reply: Reply) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let step: Step | null = first; step; ) {
    const reply: Reply = await ask(step, signal);
    if (signal.aborted) return;
    hear(reply);
    const soFar = reply.thinking?.so_far;
    step = soFar && !signal.aborted ? { within: first.within, so_far: soFar } : null;
  }
}
