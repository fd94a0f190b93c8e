import { type IDBPDatabase, openDB } from "idb";
import { COLLECTIONS } from "./collections";
import { type Database, openDeadline } from "./database";
import { continues, isValidTournament, type StoredTournament } from "./storedTournament";

const tournaments = COLLECTIONS.nights;

/** The local tournaments in the device's database. A write rejects unless it is stored. */
export class TournamentStore {
  constructor(private readonly database: Database) {}

  /** Every tournament, the latest first. */
  async all(): Promise<StoredTournament[]> {
    await this.migrate();
    const found = await this.database.read((reader) => reader.all(tournaments));
    return found.filter(isValidTournament).sort((one, other) => other.id - one.id);
  }

  /** One tournament, if there is one with this id. It rejects where storage is blocked. */
  async get(id: number): Promise<StoredTournament | undefined> {
    await this.migrate();
    return this.database.read(async (reader) => {
      if (!reader.hasStorage) throw new Error("storage is blocked");
      const found = await reader.get(tournaments, id);
      return isValidTournament(found) ? found : undefined;
    });
  }

  /** Stores a tournament, unless another tab has added to it since `basis`. Says whether it did. */
  async keep(tournament: StoredTournament, basis?: StoredTournament): Promise<boolean> {
    const replacing = tournaments.revisionOf(basis);
    const isKept = await this.database.write((write) =>
      write.replace(tournaments, tournament, replacing),
    );
    if (isKept && basis) await this.deleteOldCopy(basis);
    return isKept;
  }

  async forget(id: number): Promise<void> {
    const tournament = await this.get(id);
    if (tournament) await this.deleteOldCopy(tournament);
    await this.database.write((write) => write.delete(tournaments, id).then(() => true));
  }

  /**
   * Merges in the tournaments that release 2.0.0 kept in a database of their own. A tab of that
   * release may still be running one, so each stays there until it is changed or forgotten here.
   */
  async migrate(): Promise<void> {
    const old = (await this.inOldDatabase((database) => database.getAll("nights"))) ?? [];
    if (!old.length) return;
    await this.database.keep((write) =>
      write.merge(tournaments, old.filter(isValidTournament)).then(() => true),
    );
  }

  private deleteOldCopy(tournament: StoredTournament): Promise<void> {
    return this.inOldDatabase(async (database) => {
      const { store, done } = database.transaction("nights", "readwrite");
      const deleteCopies = async () => {
        const found = await store.getAll(IDBKeyRange.bound(...tournaments.related(tournament)));
        const copies = found.filter(isValidTournament).filter((old) => continues(tournament, old));
        await Promise.all(copies.map(({ id }) => store.delete(id)));
      };
      await Promise.all([deleteCopies(), done]);
    });
  }

  /** Runs `work` on release 2.0.0's database. With none, it gives undefined and makes none. */
  private async inOldDatabase<T>(work: (database: IDBPDatabase) => Promise<T>) {
    try {
      const opened = openDB(`${this.database.name}-tournaments`, undefined, {
        upgrade(_database, _from, _to, creation) {
          creation.done.catch(() => {});
          creation.abort();
        },
      });
      const database = await Promise.race([opened, openDeadline()]);
      return await work(database).finally(() => database.close());
    } catch {
      return undefined;
    }
  }
}
