/** What the coach made of a player's own moves in one game. It is a stored format. */

import type { Puzzle, Skill } from "../protocol/types";
import { SKILLS } from "../protocol/values";
import { canonicalJson } from "./checksum";
import type { GradedRecord } from "./practiceRecord";

export const GRADE_VERSION = 1;

/** Some decisions, and the points that they lost to the best actions. */
export interface Losses {
  decisions: number;
  lost: number;
}

export interface GradeRecord {
  kind: "grade";
  version: number;
  id: string;
  /** The `partId` of the game and its player. */
  part: string;
  /** The coach's version. Grades of two versions are not on one scale. */
  coach: number;
  gradedAt: number;
  /** The day on which the game was played. */
  day: string;
  /** The id under which release 2.0.0 would have kept this game's grade. */
  replaces: string;
  skills: Partial<Record<Skill, Losses>>;
  /** Each with what the move that was made cost. */
  mistakes: (Puzzle & { cost: number })[];
}

/** What the statistics add up of a grade. */
export interface GradeFigures extends Pick<GradeRecord, "skills"> {
  ideas: [idea: string, cost: number][];
}

/** A grade without the cards of its mistakes. */
export type ListedGrade = Omit<GradeRecord, "kind" | "version" | "day" | "mistakes"> & GradeFigures;

export const gradeId = (part: string, coach: number) => `${part} ${coach}`;

const ideasOf = (mistakes: GradeRecord["mistakes"]): GradeFigures["ideas"] =>
  mistakes.filter(({ idea }) => idea).map(({ idea, cost }) => [String(idea), cost]);

export function listedGrade(record: GradeRecord): ListedGrade {
  const { id, part, coach, gradedAt, replaces, skills, mistakes } = record;
  return { id, part, coach, gradedAt, replaces, skills, ideas: ideasOf(mistakes) };
}

/** The figures of a grade of release 2.0.0. Its accuracy was 100 × exp(-5 × the mean loss). */
export function figuresOfRelease2({ skills, mistakes }: GradedRecord): GradeFigures {
  const figures: GradeFigures = { skills: {}, ideas: ideasOf(mistakes) };
  for (const skill of SKILLS) {
    const { decisions = 0, accuracy = 100 } = skills[skill] ?? {};
    // It was rounded to a tenth, so it may be 0.
    const lost = (decisions * Math.log(100 / Math.max(accuracy, 0.05))) / 5;
    if (decisions) figures.skills[skill] = { decisions, lost };
  }
  return figures;
}

const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;

export function isValidGrade(found: unknown): found is GradeRecord {
  const record: GradeRecord = Object(found);
  return (
    record.kind === "grade" &&
    record.version === GRADE_VERSION &&
    [record.part, record.day, record.replaces].every((text) => typeof text === "string") &&
    [record.coach, record.gradedAt].every(isAmount) &&
    record.id === gradeId(record.part, record.coach) &&
    Object(record.skills) === record.skills &&
    Object.values(record.skills).every((one) => [one?.decisions, one?.lost].every(isAmount)) &&
    Array.isArray(record.mistakes) &&
    record.mistakes.every((mistake) => Boolean(mistake?.record) && isAmount(mistake.cost))
  );
}

/** Of two grades of one game by one coach, the first stands. A tie is broken alike everywhere. */
const supersedes = (record: GradeRecord, other: GradeRecord) =>
  record.gradedAt === other.gradedAt
    ? canonicalJson(record) < canonicalJson(other)
    : record.gradedAt < other.gradedAt;

/** Those of `incoming` that would change what is `here`. */
export function newGrades(here: unknown[], incoming: GradeRecord[]): GradeRecord[] {
  const known = new Map(here.filter(isValidGrade).map((record) => [record.id, record]));
  const added = new Map<string, GradeRecord>();
  for (const record of incoming) {
    const other = added.get(record.id) ?? known.get(record.id);
    if (!other || supersedes(record, other)) added.set(record.id, record);
  }
  return Array.from(added.values());
}
