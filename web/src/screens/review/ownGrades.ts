/** Keeps what the coach made of a player's own game, for their progress and their puzzles. */
import { localDate } from "../../browser/localDate";
import { consult } from "../../coach/consult";
import { gradedId } from "../../device/learning";
import { type GradedRecord, VERSION } from "../../device/practiceRecord";
import { practice } from "../../device/thisDevice";
import type { CoachOpenReply } from "../../protocol/types";
import { SKILLS } from "../../protocol/values";
import { decisionsOf, type Graded } from "./decisions";

export interface OwnGame {
  egn: string;
  seat: number;
  playedAt: number;
}

export const isOver = (game: CoachOpenReply) => game.winner !== null || game.drawn;

/** Stores a game's accuracy and mistakes, once. `graded` is every decision of the player's own. */
export async function storeGrades(own: OwnGame, graded: Graded[], signal: AbortSignal) {
  const id = gradedId(own.egn);
  if (await practice.get(id)) return;
  const skills: GradedRecord["skills"] = {};
  for (const skill of SKILLS) {
    const tallies = graded
      .filter(({ grade }) => grade.skill === skill)
      .map(({ grade }) => grade.tally);
    const request = { type: "summary", seat: own.seat, tallies } as const;
    const { decisions, accuracy } = await consult({ ...request, chances: [] }, signal);
    if (accuracy !== null) skills[skill] = { decisions, accuracy };
  }
  const mistakes = graded.filter(({ grade }) => grade.flagged).map(mistakeOf);
  const day = localDate(Date.now());
  await practice.keep({
    kind: "graded",
    version: VERSION,
    id,
    at: own.playedAt,
    day,
    skills,
    mistakes,
  });
}

/** Grades a game whose review has not been opened, and stores the result. */
export async function gradeAndStore(own: OwnGame, signal: AbortSignal): Promise<void> {
  const game = await consult({ type: "open", text: own.egn }, signal);
  if (game.type !== "opened") return;
  const graded: Graded[] = [];
  for (const decision of decisionsOf(game).filter(({ seat }) => seat === own.seat)) {
    const request = {
      type: "grade",
      record: decision.hand.record,
      step: decision.place.step,
    } as const;
    graded.push({ ...decision, grade: await consult(request, signal) });
  }
  await storeGrades(own, graded, signal);
}

function mistakeOf({ hand, place, grade }: Graded): GradedRecord["mistakes"][0] {
  return {
    record: { ...hand.record, actions: hand.record.actions.slice(0, place.step) },
    idea: grade.idea,
    skill: grade.skill,
    cost: grade.cost,
    answers: grade.ranking.map(({ action, flagged, points, cost, error, outcomes }) => ({
      action,
      right: !flagged,
      points,
      cost,
      error,
      outcomes,
    })),
  };
}
