/** The words of the puzzles, and of a player's progress. */
import type { Skill } from "../protocol/types";
import { counted } from "./table";

export const skillNames: Record<Skill, string> = {
  bidding: "Bidding",
  leading: "Leading",
  following: "Following",
};

export const puzzleText = {
  title: "Puzzles",
  offer: (due: number) => (due ? `Puzzles: ${due} of your own to try again` : "Puzzles"),
  own: "Your own mistakes",
  noneYet: "Review one of your games, and its mistakes come back here on later days.",
  due: (due: number) => `Try ${counted(due, "mistake")} again`,
  later: (later: number) => `${counted(later, "mistake")} will come back tomorrow.`,
  mixed: (skill: Skill) => `Practise ${skill}`,
  solved: (solved: number, all: number) => `${solved} of ${all}`,
  grades: ["One of yours", "Easy", "Medium", "Hard"],
  question: (number: number, all: number, grade: string) =>
    `Puzzle ${number} of ${all} · ${grade}. What would you do?`,
  soFar: "Earlier tricks",
  right: "That’s it!",
  tied: "That works too!",
  wrong: "There is something better",
  comesBack: "This one will come back on another day.",
  yours: "your choice",
  next: "Next puzzle",
  finish: "Finish",
  explain: "See why",
  skip: "Skip it",
  done: (right: number, all: number) =>
    all ? `You got ${right} of ${all}` : "Nothing to practise",
  toList: "More puzzles",
  notOpened: "This puzzle did not open",
};

export const progressText = {
  title: "Your progress",
  basis: (games: number) =>
    `The coach’s accuracy, from 0 to 100, over ${counted(games, "graded game")}.`,
  none: "Once the coach has graded a game, this shows how accurate you are and what to practise.",
  trend: (figures: number[]) =>
    `Game by game, the oldest first: ${figures.map(Math.round).join(", ")}`,
  practise: "Practise",
  practiseWhat: (what: string) => `Practise: ${what}`,
  costliest: "What costs you most",
  cost: (times: number, cost: number) =>
    `${counted(times, "time")}, about ${cost.toFixed(1)} points`,
  grade: (games: number) => `Grade ${counted(games, "more game")}`,
  grading: (left: number) => `Grading… ${counted(left, "game")} to go`,
  failed: "The coach could not be reached. What was graded is kept.",
};
