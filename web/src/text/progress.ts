/** The words for how well a player plays, and whether that is changing. */
import type { Level } from "../protocol/types";
import { DATE, games } from "./stats";
import { counted } from "./table";

interface Rate {
  games: number;
  mean: number;
  error: number | null;
}

const UNIT = "points lost per 100 decisions";
const figure = (points: number) => points.toFixed(1);
const error = (points: number) => `± ${figure(Math.max(points, 0.1))}`;
const rate = (of: Rate) => `${figure(of.mean)}${of.error === null ? "" : ` ${error(of.error)}`}`;
const date = (time: number) => DATE.format(time);

export const progressText = {
  title: "Your progress",
  none: "Once the coach has graded a game, this shows how well you play beside the bots.",
  change: {
    "too few": "Too few games to tell.",
    better: "You are getting better.",
    worse: "You have slipped lately.",
    none: "No clear change yet.",
  },
  needed: (fewest: number, has: number) =>
    `A trend takes ${fewest} graded games, and you have ${has}.`,
  standing(weaker: Level | null, stronger: Level | null): string {
    if (!weaker) return `You do not yet play as well as the ${stronger} bot.`;
    if (!stronger) return `You lose fewer points than the ${weaker} bot.`;
    return weaker === stronger
      ? `You play about as well as the ${weaker} bot.`
      : `Your play is between the ${weaker} and ${stronger} bots.`;
  },
  figure,
  error,
  rate: (count: number, before: Rate | null) =>
    before
      ? `${UNIT} in your latest ${games(count)}, and ${rate(before)} before them`
      : `${UNIT} in ${games(count)}`,
  chart: "Points lost per 100 decisions, over time",
  mark: (points: number) => ` bot: ${figure(points)} ${UNIT}. `,
  date,
  dates: ({ from, to }: { from: number; to: number }) =>
    date(from) === date(to) ? date(from) : `${date(from)} to ${date(to)}`,
  period: (period: Rate) => `${rate(period)} lost, in ${games(period.games)}`,
  upIsBetter: "Higher on the chart is better.",
  band: (graded: number) =>
    `It has ${games(graded, "graded game")}, and the band is the 95% margin of error.`,
  older: (count: number) =>
    `${games(count, "older game")} will be graded when you open ${count === 1 ? "it" : "them"}.`,
  leftOut: (count: number) =>
    `The coach has changed, so the trend leaves out ${games(count, "earlier grade")}.`,
  grading: (count: number) => `The coach is grading: ${games(count)} to go.`,
  stuck: (count: number) =>
    `The coach could not run on this device, with ${games(count)} to go. Open a game below to have it graded.`,
  cannotGrade: (count: number) =>
    `This browser is too old to grade games by itself, with ${games(count)} to go. Open a game below to have it graded.`,
  skills: "By skill",
  skillUnit: (count: number) => `Points lost per 100 decisions in ${games(count)}`,
  earlierUnit: "Points lost per 100 decisions, by the earlier coach",
  beside: ({ medium, hard }: Record<Level, { mean: number }>) =>
    `Medium ${figure(medium.mean)} · Hard ${figure(hard.mean)}`,
  practise: "Practise",
  practiseWhat: (what: string) => `Practise: ${what}`,
  costliest: "What costs you most",
  cost: (times: number, cost: number) => `${counted(times, "time")}, about ${figure(cost)} points`,
};
