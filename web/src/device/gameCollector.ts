/** Brings the games that this person has finished in rooms and tournaments into the history. */

import type { Store } from "../browser/store";
import type { CollectedGame, CollectReply } from "../protocol/types";
import type { SharedGame } from "./finishedGame";

const RETRY_MS = [3000, 15_000, 60_000];

export interface CollectorParts {
  /** Asks the server for the games after a cursor. It rejects if there is no such reply. */
  ask(after: string): Promise<CollectReply>;
  /** Merges games into the history, and gives true once they are on the disk. */
  keep(games: SharedGame[]): Promise<boolean>;
  /** How far the device has got. It moves only past games that are on the disk. */
  cursor: Store<string>;
  later(work: () => void, delayMs: number): void;
}

const shared = ({ id, finished_at, ...rest }: CollectedGame): SharedGame => ({
  ...rest,
  gameId: id,
  finishedAt: finished_at,
});

/** Runs one collection at a time, and tries a few more times after a failure. */
export class GameCollector {
  private running: Promise<void> | undefined;
  private isWanted = false;

  constructor(private readonly parts: CollectorParts) {}

  /** Collects now, or after the collection that is under way. It never rejects. */
  collect(failures = 0): Promise<void> {
    this.isWanted = true;
    this.running ??= this.whileWanted(failures);
    return this.running;
  }

  private async whileWanted(failures: number): Promise<void> {
    try {
      while (this.isWanted) {
        this.isWanted = false;
        await this.everyPage();
      }
    } catch {
      const delay = RETRY_MS[failures];
      if (delay) this.parts.later(() => this.collect(failures + 1), delay);
    }
    this.running = undefined;
  }

  private async everyPage(): Promise<void> {
    const { ask, keep, cursor } = this.parts;
    let reply = { cursor: cursor.value, more: true };
    let isOnDisk = true;
    while (reply.more) {
      const page = await ask(reply.cursor);
      if (page.games.length && !(await keep(page.games.map(shared)))) isOnDisk = false;
      if (isOnDisk && page.cursor !== cursor.value) cursor.set(page.cursor);
      reply = page;
    }
  }
}
