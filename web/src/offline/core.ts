/** Asks the Python core, wherever it is running. */

import type {
  CoachReply,
  CoachRequest,
  LessonReply,
  LessonRequest,
  SoloRefusal,
  SoloReply,
  SoloRequest,
} from "../protocol";
import { href } from "../router";

/** Nothing could answer: the server is `busy` or `unreachable`, and the runtime is not here. */
export class CoreError extends Error {
  constructor(readonly kind: "busy" | "unreachable") {
    super(`the server is ${kind}`);
  }
}

export const askSolo = (request: SoloRequest) => ask<SoloReply>("solo", request);
export const askLesson = (request: LessonRequest) =>
  ask<LessonReply | SoloRefusal>("solo", request);
export const askCoach = (request: CoachRequest) => ask<CoachReply>("coach", request);

async function ask<Reply>(service: string, request: unknown): Promise<Reply> {
  const response = await fetch(href(`/api/${service}`), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => Promise.reject(new CoreError("unreachable")));
  if ([429, 503].includes(response.status)) throw new CoreError("busy");
  return response.json();
}
