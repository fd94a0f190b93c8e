/** How many points each bot loses, by the same coach. `scripts/bot_marks.py` measures them. */

import type { GradeFigures } from "../../device/gradeRecord";
import type { Level, Skill } from "../../protocol/types";
import measured from "./marks.json?raw";
import { type Rate, rateOf } from "./trend";

type Game = Record<string, [decisions: number, lost: number]>;

const LEVELS: Record<Level, Game[]> = JSON.parse(measured).levels;

function figures(game: Game): GradeFigures {
  const skills = Object.entries(game).map(([skill, [decisions, lost]]) => ({
    [skill]: { decisions, lost },
  }));
  return { skills: Object.assign({}, ...skills), ideas: [] };
}

/** The bots' rates, over all their decisions or those of one skill. */
export function marks(skill?: Skill): Record<Level, Rate> {
  const mark = (level: Level) => rateOf(LEVELS[level].map(figures), skill) as Rate;
  return { easy: mark("easy"), medium: mark("medium"), hard: mark("hard") };
}
