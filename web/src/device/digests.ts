import { type Collection, type Key, savedDigests } from "./collections";
import type { Database } from "./database";

/** Records are read so many at a time, so that a move is never held up for long. */
const AT_A_TIME = 200;
/** With fewer new digests than this, working them out again is cheaper than saving them all. */
export const WORTH_SAVING = 100;

/**
 * A small digest of each record of a collection, whose records never change. Reading thousands of
 * whole games takes seconds, so their digests are saved together, as one record.
 *
 * That record is only a cache. It is checked against the collection's keys at every read, so no
 * writer has to know of it, and one that is damaged or of another `version` is ignored.
 */
export class Digests<T, Digest> {
  private known?: Map<Key, Digest>;
  private unsaved = 0;
  private reading: Promise<unknown> = Promise.resolve();
  private next?: Promise<Digest[]>;
  private readonly key: string;

  constructor(
    private readonly database: Database,
    private readonly collection: Collection<T>,
    private readonly digest: (record: T) => Digest,
    private readonly version: number,
  ) {
    this.key = `digests of ${collection.store}`;
  }

  /** The digest of every valid record. Callers who ask together share one look at the keys. */
  async all(): Promise<Digest[]> {
    this.next ??= this.reading.then(() => {
      this.next = undefined;
      return this.catchUp();
    });
    this.reading = this.next.catch(() => {});
    return [...(await this.next)];
  }

  private async catchUp(): Promise<Digest[]> {
    const { database, collection } = this;
    const [keys, known] = await database.read((reader) =>
      Promise.all([
        reader.keys(collection),
        this.known ?? reader.get(savedDigests, this.key).then((found) => this.parse(found)),
      ]),
    );
    this.known = known;
    for (let start = 0; start < keys.length; start += AT_A_TIME) {
      const batch = keys.slice(start, start + AT_A_TIME);
      const missing = batch.filter((key) => !known.has(key));
      if (!missing.length) continue;
      for (const record of await this.read(missing, missing.length === AT_A_TIME)) {
        if (!collection.isValid(record)) continue;
        known.set(collection.keyOf(record), this.digest(record));
        this.unsaved++;
      }
    }
    // After the caller has had its answer. Storage that refuses costs only time.
    if (this.unsaved >= WORTH_SAVING) setTimeout(() => this.save(known).catch(() => {}));
    return keys.map((key) => known.get(key)).filter((digest) => digest !== undefined);
  }

  /** One request for a run of keys is much quicker than one for each. */
  private read(keys: Key[], isRun: boolean): Promise<unknown[]> {
    const sorted = [...keys].sort();
    const range = [sorted[0], sorted[sorted.length - 1]] as [Key, Key];
    return this.database.read((reader) =>
      isRun
        ? reader.all(this.collection, range)
        : Promise.all(keys.map((key) => reader.get(this.collection, key))),
    );
  }

  private parse(found: unknown): Map<Key, Digest> {
    try {
      const isUsable = savedDigests.isValid(found) && found.version === this.version;
      return new Map(isUsable ? JSON.parse(found.json) : []);
    } catch {
      return new Map();
    }
  }

  private async save(known: Map<Key, Digest>): Promise<void> {
    if (this.unsaved < WORTH_SAVING) return;
    this.unsaved = 0;
    const saved = { key: this.key, version: this.version, json: JSON.stringify(Array.from(known)) };
    await this.database.write((write) => write.merge(savedDigests, [saved]).then(() => true));
  }
}
