import { expect, test } from "vitest";
import type { GameSummary, SoloSave } from "../protocol/types";
import { RELEASED } from "./fakes";
import { finishedGame, isValidGame, newRecords, readRecord } from "./finishedGame";

const [first] = RELEASED.contents.history as unknown as [GameSummary & { id: string }];
const save = RELEASED.contents.game.save as SoloSave;

test("a record of the first release is upgraded whole", () => {
  expect(isValidGame(first)).toBe(true);
  expect(readRecord(first)).toEqual({
    ...first,
    version: 3,
    gameId: first.id,
    save: null,
    place: "solo",
  });
});

test("a record of this release or a later one is read as it is, with any new facts", () => {
  const record = finishedGame("one", first, save, 1);
  const later = { ...record, version: 9, facts: { ...record.facts, misdeals: 2 } };
  expect([record, later].filter(isValidGame).map(readRecord)).toEqual([record, later]);
});

test.each([{ facts: {} }, { save: { actions: [7] } }, { gameId: 4 }, { finishedAt: 1e20 }])(
  "a record with %j is not valid",
  (damage) =>
    expect(isValidGame({ ...finishedGame("one", first, save, 1), ...damage })).toBe(false),
);

test("the same moves are one game, however each release wrote its EGN", () => {
  const here = finishedGame("one", first, save, 1);
  expect(newRecords([here], [{ ...here, egn: "another way", finishedAt: 2 }])).toEqual([]);
});

test("a game with no save is known by the cards and moves in its EGN", () => {
  const reversed = (value: object) =>
    Object.assign(
      {},
      ...Object.entries(value)
        .reverse()
        .map(([key, item]) => ({ [key]: item })),
    );
  const { metadata, deals } = JSON.parse(first.egn);
  const written = (hands: object[]) => ({
    ...first,
    egn: JSON.stringify({ deals: hands.map(reversed), metadata: reversed(metadata) }),
  });
  expect(newRecords([first], [written(deals)])).toEqual([]);
  expect(newRecords([first], [written(deals.slice(1))])).toHaveLength(1);
});

test("a second ending is kept beside one from the first release", () => {
  const other = { ...first, egn: "played differently" };
  const added = newRecords([first], [other, first, other]);
  expect(added).toEqual([{ ...readRecord(other), id: `${first.id}~2` }]);
  expect(newRecords([first, ...added], [other])).toEqual([]);
});
