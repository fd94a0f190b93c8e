/** What the device keeps of challenges, reviews and puzzles. Stored formats, each at version 1. */

import type { ChallengeResult, Puzzle, Skill, SoloSave } from "../protocol/types";

export const VERSION = 1;

/** A day's challenge or a friend's, begun or finished. */
export interface ChallengeRecord {
  kind: "challenge";
  version: number;
  id: string;
  /** New at every write, so that a tab can tell whether it has the latest. */
  revision: string;
  save: SoloSave;
  /** The day on which it was begun. Release 2.0.0 did not keep it. */
  begun?: string;
  finished?: { at: number; day: string; result: ChallengeResult; egn: string };
}

/** What the coach of release 2.0.0 made of one game. A `GradeRecord` has taken its place. */
export interface GradedRecord {
  kind: "graded";
  version: number;
  id: string;
  /** When the game was played, and the day on which it was graded. */
  at: number;
  day: string;
  skills: Partial<Record<Skill, { decisions: number; accuracy: number }>>;
  /** Each with what the move that was made cost. */
  mistakes: (Puzzle & { cost: number })[];
}

export interface AttemptRecord {
  kind: "attempt";
  version: number;
  id: string;
  puzzle: string;
  day: string;
  right: boolean;
}

export type PracticeRecord = ChallengeRecord | GradedRecord | AttemptRecord;

const isList = (list: unknown, isItem: (item: never) => boolean) =>
  Array.isArray(list) && (list as never[]).every(isItem);
const isText = (text: unknown) => typeof text === "string";
const isResult = ({ score, nets, hard_score, hard_nets }: ChallengeResult) =>
  [score, nets, hard_score, hard_nets].every((figures) => isList(figures, Number.isFinite));
const isMistake = (mistake?: GradedRecord["mistakes"][0]) =>
  Boolean(mistake?.record) && Number.isFinite(mistake?.cost);

/**
 * Whether a stored record has what the screens read. Python checks a save or a puzzle when it is
 * played.
 */
export function isValidPractice(found: unknown): found is PracticeRecord {
  const record: PracticeRecord = Object(found);
  if (record.version !== VERSION || !isText(record.id)) return false;
  switch (record.kind) {
    case "challenge": {
      const { finished, save } = record;
      const ends = !finished || (isText(finished.day) && isResult(Object(finished.result)));
      return ends && isList(save?.actions, Array.isArray);
    }
    case "graded":
      return (
        Number.isFinite(record.at) &&
        isText(record.day) &&
        isList(record.mistakes, isMistake) &&
        isList(record.skills && Object.values(record.skills), (one?: { accuracy: number }) =>
          Number.isFinite(one?.accuracy),
        )
      );
    case "attempt":
      return isText(record.puzzle) && isText(record.day);
    default:
      return false;
  }
}

const movesIn = ({ save }: ChallengeRecord) =>
  save.actions.reduce((sum, hand) => sum + hand.length, 0);

/**
 * Whether `record` replaces `other`. Of one challenge the first finish stands, and until then the
 * furthest attempt.
 */
function supersedes(record: PracticeRecord, other: PracticeRecord): boolean {
  if (record.kind !== "challenge" || other.kind !== "challenge") return false;
  if (record.finished) return !other.finished || record.finished.at < other.finished.at;
  return !other.finished && movesIn(record) > movesIn(other);
}

/** Those of `incoming` that would change what is `here`. */
export function newPractice(here: unknown[], incoming: PracticeRecord[]): PracticeRecord[] {
  const known = new Map(here.filter(isValidPractice).map((record) => [record.id, record]));
  return incoming.filter((record) => {
    const other = known.get(record.id);
    const isNews = !other || supersedes(record, other);
    if (isNews) known.set(record.id, record);
    return isNews;
  });
}
