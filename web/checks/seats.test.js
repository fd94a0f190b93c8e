/** The client looks up sides and partners, which Python sends with each seat, and computes none. */
import { expect, test } from "vitest";
import { sources } from "./sources.js";

const SEAT = String.raw`(?:\w+\.)*(?:\w*(?:[sS]eat|[sS]ide)|me|chair|dealer|makers?|winner|team|partner|turn)\b`;

const ARITHMETIC = [
  new RegExp(String.raw`\b${SEAT}\)? [-+%^&] [\d(]`),
  new RegExp(String.raw`\b\d [-+^] \(?${SEAT}`),
  /% 4\b/,
  // A fixed list of sides or of seats, and a side named by its number.
  /\[0, 1(, 2, 3)?\]\.|\[0, 2\b|\[1, 3\]|\bside=\{\d\}|\b(side|pairOf)\(([\w.]+, )?\d\)/,
];

const isArithmetic = (line) => ARITHMETIC.some((pattern) => pattern.test(line));

/** It only counts the sides from one, for a screen reader. */
const EXEMPT = [expect.stringMatching(/^text\/room.ts: .*Partnership/)];

test.each([
  "const makers = maker % 2;",
  "names[(you.seat + 2) % 4]",
  "score[1 - side]",
  "people.me % 2 === winner",
  "hand.dealer ^ 2",
  "[0, 1, 2, 3].map(draw)",
  "<SidePanel side={1} />",
])("%j would be caught", (line) => {
  expect(isArithmetic(line)).toBe(true);
});

test("no file does arithmetic on a seat or a side", () => {
  const found = Object.entries(sources).flatMap(([path, code]) =>
    code
      .split("\n")
      .filter(isArithmetic)
      .map((line) => `${path}: ${line.trim()}`),
  );
  expect(found).toEqual(EXEMPT);
});
