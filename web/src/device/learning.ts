/** What the device's practice adds up to. Nothing here is stored. */

import { dayAfter } from "../browser/localDate";
import type { Puzzle } from "../protocol/types";
import { challengeId } from "./challengeSlot";
import { checksum } from "./checksum";
import type {
  AttemptRecord,
  ChallengeRecord,
  GradedRecord,
  PracticeRecord,
} from "./practiceRecord";

export type NamedPuzzle = Puzzle & { id: string; grade?: number };

export const gradedId = (egn: string) => `graded:${checksum(egn)}-${egn.length}`;

/** The oldest first. */
export const gradedGames = (records: PracticeRecord[]) =>
  records
    .filter((record): record is GradedRecord => record.kind === "graded")
    .sort((one, other) => one.at - other.at);

const attempts = (records: PracticeRecord[]) =>
  records.filter((record): record is AttemptRecord => record.kind === "attempt");

export const solvedPuzzles = (records: PracticeRecord[]) =>
  new Set(
    attempts(records)
      .filter(({ right }) => right)
      .map(({ puzzle }) => puzzle),
  );

export const challengeOf = (records: PracticeRecord[], key: string) =>
  records.find((record): record is ChallengeRecord => record.id === challengeId(key));

/** Each flagged move once, solved or not, with the day on which it was first graded. */
export function everyMistake(records: PracticeRecord[]) {
  const found = new Map<string, { puzzle: NamedPuzzle; day: string }>();
  for (const { mistakes, day } of gradedGames(records)) {
    for (const mistake of mistakes) {
      const id = `own:${checksum(mistake.record)}`;
      if (!found.has(id)) found.set(id, { puzzle: { ...mistake, id }, day });
    }
  }
  return Array.from(found.values());
}

/**
 * The mistakes due today, and how many come later. One comes back each day until it is got right.
 */
export function ownMistakes(records: PracticeRecord[], today: string) {
  const solved = solvedPuzzles(records);
  const triedToday = new Set(
    attempts(records)
      .filter(({ day }) => day >= today)
      .map(({ puzzle }) => puzzle),
  );
  const open = everyMistake(records).filter(({ puzzle }) => !solved.has(puzzle.id));
  const due = open.filter(({ puzzle, day }) => day < today && !triedToday.has(puzzle.id));
  return { due: due.map(({ puzzle }) => puzzle), later: open.length - due.length };
}

/** Whether a day's challenge is finished, and was begun on that day. */
export function playedOnTheDay(records: PracticeRecord[], day: string): boolean {
  const record = challengeOf(records, day);
  return record?.finished !== undefined && (record.begun ?? record.finished.day) === day;
}

/** Days in a row whose challenge was played on the day itself. Today's may still be to come. */
export function streak(records: PracticeRecord[], today: string): number {
  const counts = (day: string) => playedOnTheDay(records, day);
  let length = 0;
  let day = counts(today) ? today : dayAfter(today, -1);
  for (; counts(day); day = dayAfter(day, -1)) length++;
  return length;
}

/** What each idea has cost in these games, the costliest first. */
export function costliestIdeas(games: GradedRecord[]) {
  const totals = new Map<string, { idea: string; times: number; cost: number }>();
  for (const { mistakes } of games) {
    for (const { idea, cost } of mistakes) {
      if (!idea) continue;
      const before = totals.get(idea) ?? { times: 0, cost: 0 };
      totals.set(idea, { idea, times: before.times + 1, cost: before.cost + cost });
    }
  }
  return Array.from(totals.values()).sort((one, other) => other.cost - one.cost);
}
