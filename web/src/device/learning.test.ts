import * as fc from "fast-check";
import { expect, it } from "vitest";
import type { ChallengeResult, SoloSave, SoloState } from "../protocol/types";
import { ChallengeSlot, challengeId } from "./challengeSlot";
import { answer, FakeDevice, grade } from "./fakes";
import { everyMistake, ownMistakes, streak } from "./learning";
import type { GradedRecord, PracticeRecord } from "./practiceRecord";

const RESULT: ChallengeResult = { score: [], nets: [], hard_score: [], hard_nets: [], bots: "" };

function challenge(key: string, moves: number, at?: number, day = key): PracticeRecord {
  const save = { actions: [Array(moves).fill("pass")] } as SoloSave;
  const finished = at === undefined ? {} : { finished: { at, day, result: RESULT, egn: "" } };
  return { kind: "challenge", version: 1, id: challengeId(key), revision: "", save, ...finished };
}

function graded(day: string, ...mistakes: [idea: string, cost: number][]): PracticeRecord {
  const all = mistakes.map(([idea, cost]) => ({ idea, cost, record: { upcard: idea + day } }));
  const record = { kind: "graded", version: 1, id: `graded:${day}`, at: 0, day, skills: {} };
  return { ...record, mistakes: all } as unknown as GradedRecord;
}

const attempt = (puzzle: string, day: string, right: boolean): PracticeRecord => ({
  ...{ kind: "attempt", version: 1, id: `attempt:${day}${puzzle}` },
  ...{ puzzle, day, right },
});

it("counts a streak of days that were each played on the day", () => {
  const records = ["2026-02-27", "2026-02-28", "2026-03-01"].map((day) => challenge(day, 9, 1));
  records.push(challenge("2026-02-26", 9, 1, "2026-03-01"), challenge("2026-03-02", 3));
  const days = ["2026-03-01", "2026-03-02", "2026-03-03"];
  expect(days.map((today) => streak(records, today))).toEqual([3, 3, 0]);
});

it.each([
  ["2026-03-01T23:56", 1],
  ["2026-03-02T00:00", 0],
])("counts a challenge for the day on which it was begun, at %s", async (begun, days) => {
  const { practice } = new FakeDevice();
  const save = { actions: [] } as unknown as SoloSave;
  const keep = (time: string, state: object, replacing?: string) =>
    new ChallengeSlot("2026-03-01", practice, () => new Date(time).getTime()).keep({
      game: { id: "day", revision: time, state: state as SoloState },
      replacing,
      finished: [],
    });
  await keep(begun, { save });
  expect(streak(await practice.records(), "2026-03-01")).toBe(0);
  await keep("2026-03-02T00:01", { save, challenge: RESULT, decided: { egn: "" } }, begun);
  expect(streak(await practice.records(), "2026-03-02")).toBe(days);
});

it("brings a mistake back on later days until it is got right", () => {
  const records = [graded("2026-01-01", ["next", 0.3])];
  const due = (today: string) => ownMistakes(records, today).due.map(({ id }) => id);
  expect(ownMistakes(records, "2026-01-01")).toEqual({ due: [], later: 1 });
  const [id = ""] = due("2026-01-02");
  records.push(attempt(id, "2026-01-02", false));
  expect([due("2026-01-02"), due("2026-01-05")]).toEqual([[], [id]]);
  records.push(attempt(id, "2026-01-05", true));
  expect(ownMistakes(records, "2026-01-06")).toEqual({ due: [], later: 0 });
  expect(everyMistake(records).map(({ puzzle }) => puzzle.id)).toEqual([id]);
});

it("offers ten mistakes a day, from the latest games", () => {
  const many = Array.from({ length: 12 }, (_, n): [string, number] => [`idea ${n}`, 0.3]);
  const records = [graded("2026-01-01", ...many), graded("2026-01-02", ["latest", 0.3])];
  const { due } = ownMistakes(records, "2026-01-03");
  expect([due.length, due[0]?.idea]).toEqual([10, "latest"]);
  records.push(...due.map(({ id }) => attempt(id, "2026-01-03", true)));
  expect(ownMistakes(records, "2026-01-03")).toEqual({ due: [], later: 3 });
});

it("drops the mistakes of a grade that has been worked out again", () => {
  const old = graded("2026-01-01", ["next", 0.3]);
  expect(everyMistake([old, grade("another game")])).toHaveLength(1);
  expect(everyMistake([old, grade("this game", { replaces: old.id })])).toEqual([]);
});

it("merges two devices to the same records, in which the first finish stands", async () => {
  const made = fc.tuple(fc.constantFrom("a", "b"), fc.nat(5), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(made), fc.array(made), async (first, second) => {
      const lists = [first, second];
      const devices = lists.map(() => new FakeDevice());
      let now = 0;
      for (const [index, list] of lists.entries()) {
        for (const [key, moves, ends] of list) {
          now++;
          await devices[index]?.practice.keep(
            challenge(key, 2 * moves + index, ends ? now : undefined),
          );
          await devices[index]?.practice.keep(attempt(key, `${now}`, ends));
        }
      }
      const [one, other] = devices as [FakeDevice, FakeDevice];
      const before = [...(await one.practice.records()), ...(await other.practice.records())];
      await one.import(await other.backup.export());
      await other.import(await one.backup.export());
      const after = await one.practice.records();
      expect(await other.practice.records()).toEqual(after);
      expect(new Set(after.map(({ id }) => id))).toEqual(new Set(before.map(({ id }) => id)));
      for (const record of after) {
        const earliest = before.find(({ id, ...rest }) => id === record.id && "finished" in rest);
        if (earliest) expect(record).toEqual(earliest);
      }
      expect((await one.import(await other.backup.export())).added.practice).toEqual([]);
    }),
    { numRuns: 25, seed: 1 },
  );
});

it("lets only one of two tabs make a challenge's next move", async () => {
  const { practice } = new FakeDevice();
  const slot = new ChallengeSlot("day", practice, Date.now);
  const state = answer({
    type: "start",
    setup: { options: {}, opponents: "easy", partner: "easy" },
  });
  if (state.type !== "state") throw new Error("no game");
  const keep = (revision: string, replacing?: string) =>
    slot.keep({ game: { id: "day", revision, state }, replacing, finished: [] });
  expect([await keep("1"), await keep("2", "1"), await keep("3", "1")]).toEqual([
    true,
    true,
    false,
  ]);
  expect((await slot.current())?.revision).toBe("2");
});
