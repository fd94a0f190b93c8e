import { expect, test } from "vitest";
import type { consult } from "../../coach/consult";
import { Refusal } from "../../offline/askServer";
import type { CoachOpenReply, CoachRequest } from "../../protocol/types";
import { Grader } from "./grader";

/** Two hands, in each of which seats 0, 1 and 0 decide. */
const GAME = {
  chances: [],
  hands: ["first", "second"].map((record) => ({
    record,
    frames: [0, 1, 0].map((turn) => ({ view: { turn }, gradable: true })),
  })),
} as unknown as CoachOpenReply;

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** It sums up at once, and grades only when told to. */
class Coach {
  asked: string[] = [];
  private waiting?: { resolve(reply: object): void; reject(error: Error): void };

  ask = ((request: CoachRequest, signal: AbortSignal) =>
    new Promise<object>((resolve, reject) => {
      signal.addEventListener("abort", reject);
      if (request.type === "summary") {
        resolve({ seat: request.seat, decisions: request.tallies.length });
      } else if (request.type === "grade") {
        this.asked.push(`${request.record} ${request.step}`);
        this.waiting = { resolve, reject };
      }
    })) as typeof consult;

  async grade(count: number) {
    for (let done = 0; done < count; done++) {
      this.waiting?.resolve({ tally: {} });
      await settled();
    }
  }

  async refuse(words: string) {
    this.waiting?.reject(new Refusal(words));
    await settled();
  }
}

function started(grades = new Map()) {
  const coach = new Coach();
  const grader = new Grader(GAME, 0, coach.ask, grades);
  grader.start();
  return { coach, grader, grading: grader.grading };
}

test("a seat's decisions are graded one at a time, and summed up after each hand", async () => {
  const { coach, grading } = started();
  expect(coach.asked).toEqual(["first 0"]);
  await coach.grade(2);
  expect(grading.value).toMatchObject({ done: 2, total: 4, summary: { decisions: 2 } });
  expect(grading.value.complete).toBe(false);
  await coach.grade(2);
  expect(grading.value).toMatchObject({ status: "done", complete: true, othersLeft: true });
});

test("a pause shows what there is, and lasts through a change of seat", async () => {
  const { coach, grader, grading } = started();
  await coach.grade(1);
  grader.pause();
  await settled();
  expect(grading.value).toMatchObject({ status: "paused", summary: { decisions: 1 } });
  grader.changeSeat(1);
  expect(grading.value.summary).toBeNull();
  await settled();
  expect(grading.value).toMatchObject({ status: "paused", total: 2, summary: { seat: 1 } });
  expect(coach.asked).toHaveLength(2);
});

test("a refusal stops it with the reason, and resuming repeats no grade", async () => {
  const { coach, grader, grading } = started();
  await coach.grade(1);
  await coach.refuse("No.");
  expect(grading.value).toMatchObject({ status: "failed", refusal: "No." });
  grader.start();
  await coach.grade(3);
  expect(coach.asked).toEqual(["first 0", "first 2", "first 2", "second 0", "second 2"]);
  expect(grading.value).toMatchObject({ status: "done", refusal: null });
});

test("the other players count only once all of them are graded", async () => {
  const { coach, grader, grading } = started();
  await coach.grade(4);
  grader.gradeEveryone();
  await coach.grade(1);
  grader.pause();
  await settled();
  expect(grading.value.summary?.decisions).toBe(4);
  grader.start();
  await coach.grade(1);
  expect(grading.value).toMatchObject({ othersLeft: false, summary: { decisions: 6 } });
});

test("a closed review asks no more, and carries on when it is opened again", async () => {
  const grades = new Map();
  const { coach, grader } = started(grades);
  await coach.grade(1);
  grader.close();
  await coach.grade(1);
  expect(coach.asked).toHaveLength(2);
  expect(started(grades).coach.asked).toEqual(["first 2"]);
});
