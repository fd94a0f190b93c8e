/** Works out the record that the device keeps of a graded game. */

import { localDate } from "../../browser/localDate";
import type { consult } from "../../coach/consult";
import { GRADE_VERSION, type GradeRecord, gradeId } from "../../device/gradeRecord";
import { gradedId } from "../../device/learning";
import type { GameToGrade } from "../../device/ownGames";
import { COACH_VERSION } from "../../protocol/generated/coach";
import type { CoachGradeReply } from "../../protocol/types";
import { decisionsOf, type Graded } from "./decisions";

/** Grades the player's decisions one at a time. `known` has grades by decision, and gains these. */
export async function gradeDecisions(
  { egn, seat }: GameToGrade,
  ask: typeof consult,
  known: Map<string, CoachGradeReply>,
  signal: AbortSignal,
): Promise<Graded[]> {
  const game = await ask({ type: "open", text: egn }, signal);
  const decisions = game.type === "opened" ? decisionsOf(game) : [];
  const graded: Graded[] = [];
  for (const decision of decisions.filter((one) => one.seat === seat)) {
    const { id, hand, place } = decision;
    const request = { type: "grade", record: hand.record, step: place.step } as const;
    const grade = known.get(id) ?? (await ask(request, signal));
    known.set(id, grade);
    graded.push({ ...decision, grade });
  }
  return graded;
}

/** `graded` is every decision of the player's own. Their losses add up as in the review. */
export function gameGrade(game: GameToGrade, graded: Graded[], now: number): GradeRecord {
  const skills: GradeRecord["skills"] = {};
  for (const { skill, tally } of graded.map(({ grade }) => grade)) {
    const { decisions, lost } = skills[skill] ?? { decisions: 0, lost: 0 };
    skills[skill] = { decisions: decisions + 1, lost: Number((lost + tally.loss).toFixed(4)) };
  }
  return {
    kind: "grade",
    version: GRADE_VERSION,
    id: gradeId(game.part, COACH_VERSION),
    part: game.part,
    coach: COACH_VERSION,
    gradedAt: now,
    day: localDate(game.finishedAt),
    replaces: gradedId(game.egn),
    skills,
    mistakes: graded.filter(({ grade }) => grade.flagged).map(mistakeOf),
  };
}

function mistakeOf({ hand, place, grade }: Graded): GradeRecord["mistakes"][0] {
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
