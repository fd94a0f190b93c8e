import { expect, test, vi } from "vitest";
import { USUAL } from "../protocol/generated/usual";

vi.stubGlobal("addEventListener", () => {});
const { validSets, withSet } = await import("./familyRules");

const ours = { name: "Smith", options: { ...USUAL, joker: true } };

test("keeping a set again changes nothing, and other rules under its name join it", () => {
  const sets = withSet([], ours);
  expect(withSet(sets, ours)).toBe(sets);
  const theirs = { name: "Smith", options: { ...USUAL, target: 5 } };
  const both = withSet(sets, theirs);
  expect(both.map(({ name }) => name)).toEqual(["Smith", "Smith 2"]);
  expect(withSet(both, theirs)).toBe(both);
});

test("what is not a named set is left out", () => {
  expect(validSets([null, { options: {} }, ours]).map(({ name }) => name)).toEqual(["Smith"]);
  expect(validSets("damaged")).toEqual([]);
});
