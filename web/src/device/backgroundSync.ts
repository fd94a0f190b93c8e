/** Runs this page's syncs with the server's copy: one at a time, and again after a failure. */

import { backupRefusals } from "../text/backup";
import { copyText as text } from "../text/devices";
import { isAtLastingAddress } from "../transport/identity";
import { exchangeWithCopy, ServerError } from "../transport/person";
import { copyStanding, type SyncState, syncState } from "./copyStatus";
import type { Database } from "./database";
import { ServerCopy } from "./serverCopy";

const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 600_000;
/** A long history arrives in many pages, and the screens need not be redrawn for each. */
const REDRAW_MS = 2000;

let running: Promise<void> | undefined;
let isWanted = false;
let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

const change = (changes: SyncState) => syncState.set({ ...syncState.value, ...changes });

/** Syncs now, or after the sync that is under way. It never rejects. */
export function sync(database: Database, onMerged: () => void): Promise<void> {
  const exchange: typeof exchangeWithCopy = async (request) => {
    const reply = await exchangeWithCopy(request);
    const standing = reply.is_on ? (isAtLastingAddress() ? "lasting" : "on") : "off";
    if (standing !== copyStanding.value) copyStanding.set(standing);
    return reply;
  };
  let redraw: ReturnType<typeof setTimeout> | undefined;
  const redrawNow = () => {
    clearTimeout(redraw);
    redraw = undefined;
    onMerged();
  };
  const redrawSoon = () => {
    redraw ??= setTimeout(redrawNow, REDRAW_MS);
  };
  const once = async () => {
    clearTimeout(retry);
    try {
      // This file's address is different in every release.
      const copy = new ServerCopy(database, exchange, import.meta.url, redrawSoon);
      const { tooLarge } = await copy.sync();
      change({ problem: tooLarge ? text.tooLarge(tooLarge) : undefined });
      retryMs = FIRST_RETRY_MS;
    } catch (error) {
      const refusal = error instanceof ServerError ? error : undefined;
      change({ problem: refusal?.message ?? backupRefusals.notStored });
      if (refusal?.mayPass) retry = setTimeout(sync, retryMs, database, onMerged);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }
    if (redraw) redrawNow();
  };
  const whileWanted = async () => {
    change({ isSyncing: true });
    while (isWanted) {
      isWanted = false;
      await once();
    }
    running = undefined;
    change({ isSyncing: false });
  };
  isWanted = true;
  running ??= whileWanted();
  return running;
}
