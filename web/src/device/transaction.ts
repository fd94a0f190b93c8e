import type { IDBPTransaction } from "idb";
import { COLLECTIONS, type Collection, type Key, type KeyRange } from "./collections";
import { receiptKey, receipts } from "./copyReceipts";

export type Stored = IDBPTransaction<unknown, string[], "readonly" | "readwrite">;

/** A write that storage has yet to take. With no `record`, it is a deletion. */
interface Change {
  collection: Collection<unknown>;
  key: Key;
  record: unknown;
  /** The revision of the stored record that it takes the place of. */
  replacing: unknown;
}

export type Changes = Map<string, Change>;

export const changeKey = ({ store }: Collection<unknown>, key: Key) => `${store} ${key}`;

const isExported = (collection: Collection<unknown>) =>
  Object.values<Collection<unknown>>(COLLECTIONS).includes(collection);

export type Reader = Pick<Transaction, "hasStorage" | "get" | "all" | "keys">;

/** Reads the collections as its `changes` would leave them. Only `commit` touches storage. */
export class Transaction {
  readonly changes: Changes = new Map();

  /** Where storage cannot be read there is nothing `stored`, and only the changes are seen. */
  constructor(private readonly stored?: Stored) {}

  get hasStorage(): boolean {
    return this.stored !== undefined;
  }

  /** Whether it changes anything that an export, or the server's copy, would hold. */
  get changesRecords(): boolean {
    return Array.from(this.changes.values()).some(({ collection }) => isExported(collection));
  }

  async get(collection: Collection<unknown>, key: Key): Promise<unknown> {
    const change = this.changes.get(changeKey(collection, key));
    return change ? change.record : this.stored?.objectStore(collection.store).get(key);
  }

  /** Every record as it is kept, damaged or not. */
  async all(collection: Collection<unknown>, keys = collection.keys): Promise<unknown[]> {
    const store = this.stored?.objectStore(collection.store);
    const range = store && keys && IDBKeyRange.bound(...keys);
    const [found, records] = await Promise.all([store?.getAllKeys(range), store?.getAll(range)]);
    const latest = new Map(found?.map((key, index) => [key, records?.[index]]));
    for (const change of this.changes.values()) {
      if (change.collection === collection && isWithin(change.key, keys)) {
        latest.set(change.key, change.record);
      }
    }
    return Array.from(latest.values()).filter((record) => record !== undefined);
  }

  /** Every record's key, without reading the records. Those in storage come first, in order. */
  async keys(collection: Collection<unknown>): Promise<Key[]> {
    const store = this.stored?.objectStore(collection.store);
    const range = store && collection.keys && IDBKeyRange.bound(...collection.keys);
    const keys = new Set((await store?.getAllKeys(range)) as Key[] | undefined);
    for (const { collection: changed, key, record } of this.changes.values()) {
      if (changed === collection) record === undefined ? keys.delete(key) : keys.add(key);
    }
    return Array.from(keys);
  }

  /** Compare and set: false, and no change, if the record's place holds another revision. */
  async replace<T>(collection: Collection<T>, record: T, replacing: unknown): Promise<boolean> {
    const key = collection.keyOf(record);
    if (!(await this.isAt(collection, key, replacing))) return false;
    await this.outdateReceipt(collection, key);
    this.note({ collection, key, record, replacing });
    return true;
  }

  /** Adds what is new in `incoming`, by the collection's own rule. */
  async merge<T>(collection: Collection<T>, incoming: T[]): Promise<void> {
    const [first, second] = incoming;
    if (first === undefined) return;
    const keys = second === undefined ? collection.related(first) : collection.keys;
    const added = collection.merge(await this.all(collection, keys), incoming);
    await Promise.all(
      added.map((record) => this.set(collection, collection.keyOf(record), record)),
    );
  }

  delete(collection: Collection<unknown>, key: Key): Promise<void> {
    return this.set(collection, key, undefined);
  }

  /** Moves a record that cannot be used out of the way, to where an export still finds it. */
  async setAside(collection: Collection<unknown>, key: Key): Promise<void> {
    const found = await this.get(collection, key);
    if (found === undefined) return;
    await this.merge(COLLECTIONS.unreadable, [found]);
    await this.delete(collection, key);
  }

  /** Takes up earlier changes. One that another tab has overtaken meanwhile is merged instead. */
  async resume(earlier: Changes): Promise<void> {
    const overtaken: Change[] = [];
    for (const change of earlier.values()) {
      if (await this.isAt(change.collection, change.key, change.replacing)) this.note(change);
      else if (change.record !== undefined) overtaken.push(change);
    }
    for (const { collection, record } of overtaken) await this.merge(collection, [record]);
  }

  async commit(): Promise<void> {
    const stored = this.stored as IDBPTransaction<unknown, string[], "readwrite">;
    const write = async ({ collection, key, record }: Change) => {
      const store = stored.objectStore(collection.store);
      if (record === undefined) await store.delete(key);
      else await store.put(record, store.keyPath ? undefined : key);
    };
    await Promise.all(Array.from(this.changes.values(), write));
  }

  private async isAt(collection: Collection<unknown>, key: Key, revision: unknown) {
    const found = await this.get(collection, key);
    return found === undefined || collection.revisionOf(found) === revision;
  }

  private async set(collection: Collection<unknown>, key: Key, record: unknown): Promise<void> {
    const found = await this.get(collection, key);
    const replacing = found === undefined ? undefined : collection.revisionOf(found);
    if (found !== undefined) await this.outdateReceipt(collection, key);
    this.note({ collection, key, record, replacing });
  }

  /** Notes that a record differs from the server's copy, so that a sync need not read them all. */
  private async outdateReceipt(collection: Collection<unknown>, key: Key): Promise<void> {
    const receipt =
      isExported(collection) && (await this.get(receipts, receiptKey(collection, key)));
    if (receipts.isValid(receipt))
      await this.set(receipts, receipt.key, { ...receipt, isStale: true });
  }

  private note(change: Change): void {
    const place = changeKey(change.collection, change.key);
    const { replacing } = this.changes.get(place) ?? change;
    this.changes.set(place, { ...change, replacing });
  }
}

const isWithin = (key: Key, keys?: KeyRange) => !keys || (keys[0] <= key && key <= keys[1]);
