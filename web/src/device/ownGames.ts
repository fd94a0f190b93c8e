/** The games whose grades are the player's own: their history, and their finished challenges. */

import { type ListedGame, partId } from "./finishedGame";
import type { GameStore } from "./gameStore";
import type { ListedGrade } from "./gradeRecord";
import type { Practice } from "./practice";
import type { PracticeRecord } from "./practiceRecord";

export type OwnGame = Pick<
  ListedGame,
  "id" | "part" | "finishedAt" | "place" | "seat" | "opponents" | "assisted"
>;

/** What it takes to grade a game, and to keep the grade. */
export type GameToGrade = Pick<OwnGame, "part" | "finishedAt" | "seat"> & { egn: string };

/** So many of the latest games are graded without being opened. */
export const LATEST_GRADED = 50;

function challenge(record: PracticeRecord | undefined): (OwnGame & GameToGrade) | undefined {
  if (record?.kind !== "challenge" || !record.finished) return undefined;
  const { id, finished, save } = record;
  const game = { id, gameId: id, finishedAt: finished.at, place: "solo", seat: 0 } as const;
  const { opponents = null } = Object(save.setup);
  return { ...game, part: partId(game), opponents, assisted: false, egn: finished.egn };
}

export class OwnGames {
  constructor(
    private readonly store: GameStore,
    private readonly practice: Practice,
  ) {}

  /** The newest first. */
  async all(): Promise<OwnGame[]> {
    const [games, records] = await Promise.all([this.store.finished(), this.practice.records()]);
    return [...games, ...records.map(challenge)]
      .filter((game) => game !== undefined)
      .sort((one, other) => other.finishedAt - one.finishedAt);
  }

  async toGrade(id: string): Promise<GameToGrade | undefined> {
    const game = await this.store.whole(id);
    return game ? { ...game, part: partId(game) } : challenge(await this.practice.get(id));
  }
}

/**
 * The games that are waiting for this coach: those among the latest, and any played since it graded
 * its first. `games` are newest first.
 */
export function ungraded(games: OwnGame[], grades: ListedGrade[], coach: number): OwnGame[] {
  const current = grades.filter((grade) => grade.coach === coach);
  const graded = new Set(current.map(({ part }) => part));
  const since = current.reduce((first, { gradedAt }) => Math.min(first, gradedAt), Infinity);
  return games.filter(
    ({ part, finishedAt }, index) =>
      (index < LATEST_GRADED || finishedAt > since) && !graded.has(part),
  );
}
