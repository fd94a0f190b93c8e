/** The words of the puzzles. */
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
  noneYet: "Mistakes that the coach finds in your games come back here on later days.",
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
