/** What the screens can say of the server's copy, without loading the code that syncs it. */

import { persisted } from "../browser/persisted";
import { Store } from "../browser/store";

const STANDINGS = ["unknown", "off", "on", "lasting"] as const;

/** What the server last said. A `lasting` copy is on, and has a cookie that leads back to it. */
export const copyStanding = persisted(
  "copy",
  1,
  (found) => STANDINGS.find((standing) => standing === found) ?? "unknown",
);

export interface SyncState {
  /** Undefined until this page's first sync begins. */
  isSyncing?: boolean;
  /** Why some of the device's records are not in the copy. */
  problem?: string;
}

export const syncState = new Store<SyncState>({});
