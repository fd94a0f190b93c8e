/** Reads what the statistics are worked out from, and narrows it to the games that are counted. */

import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../browser/localDate";
import { useStore } from "../../browser/store";
import { type ListedGame, PLACES, type Place } from "../../device/finishedGame";
import { figuresOfRelease2, type GradeFigures, type ListedGrade } from "../../device/gradeRecord";
import { ownMistakes } from "../../device/learning";
import { type OwnGame, ungraded } from "../../device/ownGames";
import { gameStore, gradeStore, historyChanges, ownGames, practice } from "../../device/thisDevice";
import { COACH_VERSION } from "../../protocol/generated/coach";
import type { Level } from "../../protocol/types";
import { LEVELS } from "../../protocol/values";

export interface History {
  /** The newest first. */
  games: ListedGame[];
  /** The same, with the challenges. */
  own: OwnGame[];
  /** By `part`: the grades of today's coach, and those of any other. */
  grades: Map<string, ListedGrade>;
  otherGrades: Map<string, ListedGrade>;
  /** Those of release 2.0.0 that have not been worked out again. They do not name their games. */
  oldGrades: GradeFigures[];
  /** The games that will be graded without being opened. */
  waiting: OwnGame[];
  mistakesDue: number;
}

async function readHistory(): Promise<History> {
  const [games, own, all, practised, latest] = await Promise.all([
    gameStore.finished(),
    ownGames.all(),
    gradeStore.all(),
    practice.records(),
    gradeStore.latest(),
  ]);
  const records = [...practised, ...latest];
  const [grades, otherGrades] = [new Map<string, ListedGrade>(), new Map<string, ListedGrade>()];
  for (const grade of all) {
    (grade.coach === COACH_VERSION ? grades : otherGrades).set(grade.part, grade);
  }
  const replaced = new Set(all.map(({ replaces }) => replaces));
  const oldGrades = records
    .filter((record) => record.kind === "graded")
    .filter(({ id }) => !replaced.has(id))
    .map(figuresOfRelease2);
  const waiting = ungraded(own, all, COACH_VERSION);
  const mistakesDue = ownMistakes(records, localDate(Date.now())).due.length;
  return { games, own, grades, otherGrades, oldGrades, waiting, mistakesDue };
}

/** The device's history, read again whenever it changes. */
export function useHistory(): History | undefined {
  const [history, setHistory] = useState<History>();
  const changes = useStore(historyChanges);
  useEffect(() => void readHistory().then(setHistory), [changes]);
  return history;
}

/** Which games are counted. It is kept in the address, so that Back and a reload find it again. */
export interface Filter {
  place: Place | "all";
  level: Level | "all";
  countAssisted: boolean;
}

export function readFilter(query: string): Filter {
  const asked = new URLSearchParams(query);
  const place = PLACES.find((one) => one === asked.get("games")) ?? "all";
  const level = LEVELS.find((one) => one === asked.get("level")) ?? "all";
  return { place, level, countAssisted: !asked.has("unassisted") };
}

export function addressOf({ place, level, countAssisted }: Filter): string {
  const parts = [
    place !== "all" && `games=${place}`,
    level !== "all" && `level=${level}`,
    !countAssisted && "unassisted",
  ];
  return `/stats?${parts.filter(Boolean).join("&")}`.replace(/\?$/, "");
}

export function narrowed<Game extends OwnGame>(games: Game[], filter: Filter): Game[] {
  return games.filter(
    ({ place, opponents, assisted }) =>
      (filter.place === "all" || place === filter.place) &&
      (filter.level === "all" || opponents === filter.level) &&
      (filter.countAssisted || !assisted),
  );
}
