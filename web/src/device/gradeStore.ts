import { COLLECTIONS } from "./collections";
import type { Database } from "./database";
import { Digests } from "./digests";
import { type GradeRecord, isValidGrade, type ListedGrade, listedGrade } from "./gradeRecord";

const { grades } = COLLECTIONS;

/** Raise it whenever `listedGrade` changes. */
const LISTED_VERSION = 1;
const GAMES_PRACTISED = 50;

/** The grades of the player's own games. No method rejects. */
export class GradeStore {
  private readonly listed: Digests<GradeRecord, ListedGrade>;

  constructor(private readonly database: Database) {
    this.listed = new Digests(database, grades, listedGrade, LISTED_VERSION);
  }

  /** Every grade, by every version of the coach. */
  all(): Promise<ListedGrade[]> {
    return this.listed.all();
  }

  async has(id: string): Promise<boolean> {
    return isValidGrade(await this.database.read((reader) => reader.get(grades, id)));
  }

  /** The latest grade of each of the games that were graded last, with their mistakes. */
  async latest(): Promise<GradeRecord[]> {
    const ids = new Map<string, string>();
    const newestFirst = (await this.all()).sort((one, other) => other.gradedAt - one.gradedAt);
    for (const { part, id } of newestFirst) {
      if (ids.size < GAMES_PRACTISED && !ids.has(part)) ids.set(part, id);
    }
    const found = await this.database.read((reader) =>
      Promise.all(Array.from(ids.values(), (id) => reader.get(grades, id))),
    );
    return found.filter(isValidGrade);
  }

  async keep(record: GradeRecord): Promise<void> {
    await this.database.keep((write) => write.merge(grades, [record]).then(() => true));
  }
}
