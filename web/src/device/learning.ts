/** What the device's practice adds up to. Nothing here is stored. */

import { dayAfter } from "../browser/localDate";
import type { Puzzle } from "../protocol/types";
import { challengeId } from "./challengeSlot";
import { checksum } from "./checksum";
import type { GradeRecord } from "./gradeRecord";
import type {
  AttemptRecord,
  ChallengeRecord,
  GradedRecord,
  PracticeRecord,
} from "./practiceRecord";

export type NamedPuzzle = Puzzle & { id: string; grade?: number };

/** What `practiceAndGrades` gives. */
export type Learnt = PracticeRecord | GradeRecord;

/** Every game is graded, so mistakes come faster than anybody would want to try them again. */
const MISTAKES_A_DAY = 10;
const OWN = "own:";

/** The id under which release 2.0.0 kept a game's grade. */
export const gradedId = (egn: string) => `graded:${checksum(egn)}-${egn.length}`;

/** The records that hold mistakes, the newest first, without any that was worked out again. */
function withMistakes(records: Learnt[]): (GradeRecord | GradedRecord)[] {
  const replaced = new Set(records.map((record) => record.kind === "grade" && record.replaces));
  return records
    .filter((record) => record.kind === "grade" || record.kind === "graded")
    .filter(({ id }) => !replaced.has(id))
    .sort((one, other) => other.day.localeCompare(one.day));
}

const attempts = (records: Learnt[]) =>
  records.filter((record): record is AttemptRecord => record.kind === "attempt");

export const solvedPuzzles = (records: Learnt[]) =>
  new Set(
    attempts(records)
      .filter(({ right }) => right)
      .map(({ puzzle }) => puzzle),
  );

export const challengeOf = (records: Learnt[], key: string) =>
  records.find((record): record is ChallengeRecord => record.id === challengeId(key));

/** Each flagged move once, solved or not, with the day of its game. */
export function everyMistake(records: Learnt[]) {
  const found = new Map<string, { puzzle: NamedPuzzle; day: string }>();
  for (const { mistakes, day } of withMistakes(records)) {
    for (const mistake of mistakes) {
      const id = `${OWN}${checksum(mistake.record)}`;
      if (!found.has(id)) found.set(id, { puzzle: { ...mistake, id }, day });
    }
  }
  return Array.from(found.values());
}

/**
 * The mistakes due today, and how many more come tomorrow. Those of the latest games come first, and
 * each comes back until it is got right.
 */
export function ownMistakes(records: Learnt[], today: string) {
  const solved = solvedPuzzles(records);
  const triedToday = new Set(
    attempts(records)
      .filter(({ day }) => day >= today)
      .map(({ puzzle }) => puzzle),
  );
  const open = everyMistake(records).filter(({ puzzle }) => !solved.has(puzzle.id));
  const room = MISTAKES_A_DAY - Array.from(triedToday).filter((id) => id.startsWith(OWN)).length;
  const due = open
    .filter(({ puzzle, day }) => day < today && !triedToday.has(puzzle.id))
    .slice(0, Math.max(0, room));
  const later = Math.min(MISTAKES_A_DAY, open.length - due.length);
  return { due: due.map(({ puzzle }) => puzzle), later };
}

/** Whether a day's challenge is finished, and was begun on that day. */
export function playedOnTheDay(records: Learnt[], day: string): boolean {
  const record = challengeOf(records, day);
  return record?.finished !== undefined && (record.begun ?? record.finished.day) === day;
}

/** Days in a row whose challenge was played on the day itself. Today's may still be to come. */
export function streak(records: Learnt[], today: string): number {
  const counts = (day: string) => playedOnTheDay(records, day);
  let length = 0;
  let day = counts(today) ? today : dayAfter(today, -1);
  for (; counts(day); day = dayAfter(day, -1)) length++;
  return length;
}
