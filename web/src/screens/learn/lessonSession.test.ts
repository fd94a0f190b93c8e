import { expect, test } from "vitest";
import { Store } from "../../browser/store";
import type { LessonBeat, LessonReply, LessonRequest, Refused } from "../../protocol/types";
import { type LessonPosition, LessonSession, readPosition } from "./lessonSession";

/** Two beats follow each move. They say where they are. */
async function teach({ first_part, moves }: LessonRequest): Promise<LessonReply | Refused> {
  if (moves.includes("gone"))
    return { type: "refused", id: null, code: "malformed", message: "No." };
  const beat = (index: number) =>
    ({ words: `${first_part} ${moves} ${index}`, corrections: { KH: "No." } }) as unknown;
  return { type: "lesson", parts: ["one", "two"], beats: [0, 1].map(beat) as LessonBeat[] };
}

async function opened(bookmark = new Store<LessonPosition | null>(null), ask = teach) {
  const lesson = new LessonSession(ask, bookmark);
  await lesson.open();
  return { lesson, bookmark, shown: () => lesson.shown.value };
}

test("a learner who leaves comes back to the same beat", async () => {
  const { lesson, bookmark, shown } = await opened();
  expect(shown().stage).toBe("welcome");
  await lesson.begin(1);
  expect([await lesson.move("KH"), shown().correction]).toEqual([false, "No."]);
  await lesson.move("9H");
  lesson.next();
  expect((await opened(bookmark)).shown().beat?.words).toBe("1 9H 1");
});

test("a finished lesson is welcomed afresh", async () => {
  const { lesson, bookmark, shown } = await opened(
    new Store(readPosition({ firstPart: 1, moves: [], beat: 1 })),
  );
  lesson.next();
  expect([shown().stage, (await opened(bookmark)).shown().stage]).toEqual(["finished", "welcome"]);
});

test("a place that leads nowhere starts again, but no connection keeps it", async () => {
  const place = { firstPart: 1, moves: ["gone"], beat: 9 };
  const bookmark = new Store<LessonPosition | null>(place);
  const { shown } = await opened(bookmark, () => Promise.reject(new Error("no connection")));
  expect([shown().unreachable, bookmark.value]).toEqual([true, place]);
  expect((await opened(bookmark)).shown().beat?.words).toBe("0  0");
});

test("of two parts picked quickly, the later one opens", async () => {
  const { lesson, shown } = await opened(undefined, async (request) => {
    if (request.first_part === 0) await new Promise((resolve) => setTimeout(resolve));
    return teach(request);
  });
  await Promise.all([lesson.begin(0), lesson.begin(1)]);
  expect(shown().beat?.words).toBe("1  0");
});
