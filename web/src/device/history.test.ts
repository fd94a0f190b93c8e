import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import exportOf2 from "../../../tests/release/v2/export.json";
import { parseBackup } from "./backupFile";
import { WORTH_SAVING } from "./digests";
import { FakeDevice, grade, roomGame } from "./fakes";
import { isValidGame, sharedGame } from "./finishedGame";
import { figuresOfRelease2, isValidGrade } from "./gradeRecord";
import type { GradedRecord } from "./practiceRecord";

test("a room's game counts once, after a rename, an import or a second delivery", async () => {
  const [device, other] = [new FakeDevice(), new FakeDevice()];
  await device.store.keepShared([roomGame("one"), roomGame("one")]);
  const before = await device.store.finished();
  await other.store.keepShared([roomGame("one", { egn: "with another name", finishedAt: 2 })]);
  await device.import(await other.backup.export());
  expect([await device.store.finished(), before.length]).toEqual([before, 1]);
  expect((await other.store.finished())[0]?.part).toBe(before[0]?.part);
});

test("games that storage refuses are not reported as stored", async () => {
  const device = new FakeDevice();
  const makeRoom = device.fillStorage();
  expect(await device.store.keepShared([roomGame("one")])).toBe(false);
  expect(await device.store.finished()).toHaveLength(1);
  makeRoom();
  expect(await device.store.keepShared([roomGame("one")])).toBe(true);
});

test("games and grades come to the same in any order, and each game counts once", async () => {
  const games = fc.array(
    fc.tuple(fc.constantFrom("a", "b"), fc.nat(2)).map(([id, seat]) => roomGame(id, { seat })),
  );
  const grades = fc.array(
    fc
      .record({ coach: fc.nat(1), gradedAt: fc.nat(1), day: fc.constantFrom("x", "y") })
      .map((changes) => grade("a", changes)),
  );
  await fc.assert(
    fc.asyncProperty(games, grades, async (played, graded) => {
      const outcome = async (inOrder: <T>(list: T[]) => T[]) => {
        const device = new FakeDevice();
        for (const game of inOrder(played)) await device.store.keepShared([game]);
        for (const record of inOrder(graded)) await device.grades.keep(record);
        return [await device.store.finished(), parseBackup(await device.backup.export())] as const;
      };
      const forwards = await outcome((list) => list);
      expect(await outcome((list) => [...list, ...list].reverse())).toEqual(forwards);
      expect(forwards[0]).toHaveLength(new Set(played.map(({ gameId }) => gameId)).size);
    }),
    { numRuns: 25, seed: 1 },
  );
});

test("a damaged game or grade is not valid", () => {
  const [game, graded] = [sharedGame(roomGame("one")), grade("one")];
  expect([isValidGame(game), isValidGrade(graded)]).toEqual([true, true]);
  for (const damage of [{ names: [3] }, { place: "solo" }, { place: "moon" }]) {
    expect(isValidGame({ ...game, ...damage })).toBe(false);
  }
  for (const damage of [{ coach: 3 }, { skills: null }, { skills: { a: {} } }, { mistakes: [0] }]) {
    expect(isValidGrade({ ...graded, ...damage })).toBe(false);
  }
});

test("a grade of release 2.0.0 gives the points that its accuracy stood for", () => {
  const old = exportOf2.contents.practice.find(({ kind }) => kind === "graded");
  const { skills, ideas } = figuresOfRelease2(old as unknown as GradedRecord);
  expect(skills.leading).toEqual({ decisions: 3, lost: 0 });
  expect(100 * Math.exp((-5 * (skills.bidding?.lost ?? 0)) / 4)).toBeCloseTo(4.4);
  expect(ideas.length).toBe(old?.mistakes?.filter(({ idea }) => idea).length);
});

test("a long history is listed from its digests, and only what is new is read", async () => {
  const device = new FakeDevice();
  const connection = await device.database.connect();
  const add = (id: string) => connection.put("history", sharedGame(roomGame(id)));
  const count = 3 * WORTH_SAVING;
  await Promise.all(Array.from({ length: count }, (_, number) => add(`game ${number}`)));
  const listed = await device.store.finished();
  expect(listed).toHaveLength(count);
  await vi.waitUntil(() => connection.get("games", "digests of history"));

  await add("by a tab that keeps no digests");
  const reads = (["get", "getAll"] as const).map((way) => vi.spyOn(IDBObjectStore.prototype, way));
  expect(await new FakeDevice(device.name).store.finished()).toHaveLength(count + 1);
  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([2, 0]);
  vi.restoreAllMocks();

  await connection.put("games", { version: 1, json: "[damaged" }, "digests of history");
  expect(await new FakeDevice(device.name).store.finished()).toHaveLength(count + 1);
});
