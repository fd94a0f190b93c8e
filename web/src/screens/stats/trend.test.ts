import { expect, test } from "vitest";
import {
  changeIn,
  costliestIdeas,
  type GradedGame,
  periods,
  type Rate,
  rateOf,
  standing,
} from "./trend";

const game = (decisions: number, lost: number, finishedAt = 0): GradedGame => ({
  skills: { bidding: { decisions, lost } },
  ideas: [],
  finishedAt,
});

/** Makes seeded players, whose losses come as a few mistakes of any size, as real ones do. */
function players() {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return (count: number, rateAt: (share: number) => number) =>
    Array.from({ length: count }, (_, index) => {
      const decisions = 20 + Math.floor(30 * random());
      const mistakes = Array.from({ length: decisions }, random).filter((draw) => draw < 0.2);
      const size = rateAt(index / count) / 20;
      return game(
        decisions,
        mistakes.reduce((sum) => sum - size * Math.log(random()), 0),
        index,
      );
    });
}

const share = (happens: () => boolean) =>
  Array.from({ length: 400 }, happens).filter(Boolean).length / 400;

test("a rate is per 100 decisions, with Student's interval over the games", () => {
  const rate = rateOf([1, 2, 3, 4, 5].map((lost) => game(50, lost)));
  expect(rate?.mean).toBe(6);
  expect(rate?.error).toBeCloseTo(2.776 * Math.sqrt(2), 1);
  expect(rateOf([game(10, 1), game(30, 1)])).toMatchObject({ mean: 5, error: null });
  expect(rateOf([game(0, 0)])).toBeNull();
});

test.each([5, 20, 60])("the interval of %d games holds the true rate", (count) => {
  const player = players();
  const holds = () => {
    const { mean, error } = rateOf(player(count, () => 5)) as Rate;
    return Math.abs(mean - 5) <= Number(error);
  };
  expect(share(holds)).toBeGreaterThan(0.9);
});

test.each([
  [20, 5, 5, "none"],
  [60, 5, 5, "none"],
  [60, 9, 1, "better"],
  [60, 1, 9, "worse"],
  [19, 20, 1, "too few"],
])("%d games whose rate goes from %d to %d are called %j", (count, first, last, kind) => {
  const player = players();
  const rateAt = (time: number) => first + (last - first) * time;
  expect(share(() => changeIn(player(count, rateAt)).kind === kind)).toBeGreaterThan(0.97);
});

test.each([
  [20, 0.1, [null, "easy"]],
  [7, 0.1, ["easy", "medium"]],
  [5.1, 0.1, ["medium", "medium"]],
  [3, 2, ["medium", "hard"]],
  [2, 0.1, ["medium", "hard"]],
  [0, 0.1, ["hard", null]],
])("a rate of %d with a standard error of %d stands at %j", (mean, error, expected) => {
  const rate = (of: number, standardError = 0.1) => ({
    games: 50,
    mean: of,
    standardError,
    error: 0,
  });
  const marks = { easy: rate(10), medium: rate(5), hard: rate(1) };
  expect(standing(rate(mean, error), marks)).toEqual(expected);
});

test.each([1, 19, 20, 61, 5000])("each of %d games is in one period", (count) => {
  const runs = periods(players()(count, () => 5));
  expect(runs.map(({ from }) => from)).toEqual([0, ...runs.slice(0, -1).map(({ to }) => to + 1)]);
  expect(runs.reduce((sum, { games }) => sum + games, 0)).toBe(count);
});

test("what each idea has cost is added up", () => {
  const costing = (...ideas: [string, number][]) => ({ skills: {}, ideas });
  const games = [costing(["next", 0.25], ["stopper", 0.4]), costing(["next", 0.25])];
  expect(costliestIdeas(games)).toEqual([
    { idea: "next", times: 2, cost: 0.5 },
    { idea: "stopper", times: 1, cost: 0.4 },
  ]);
});
