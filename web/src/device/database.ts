/** The device's IndexedDB database. Its stores and their records are stored formats. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameSummary } from "../protocol";

export interface FinishedGame extends GameSummary {
  id: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

interface Schema extends DBSchema {
  /** The game being played, under "current", and any save that could not be read. */
  games: { key: string; value: unknown };
  history: { key: string; value: FinishedGame };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;
/** Safari has been known to leave a request to open unanswered. */
const PATIENCE_MS = 5000;

let opened: Promise<Database> | undefined;

/** Rejects where storage is blocked. The next call tries again. */
export function database(): Promise<Database> {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

function open(): Promise<Database> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("storage did not answer")), PATIENCE_MS);
    const letGo = () => {
      opened?.then((connection) => connection.close());
      opened = undefined;
    };
    openDB<Schema>("euchre", VERSION, {
      upgrade(created) {
        created.createObjectStore("games");
        created.createObjectStore("history", { keyPath: "id" });
      },
      blocking: letGo,
      terminated: letGo,
    }).then(resolve, reject);
  });
}
