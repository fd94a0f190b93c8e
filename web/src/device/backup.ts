/** Exports everything that a device has stored, and merges another's export into it. */

import type { SoloReply, SoloState } from "../protocol/types";
import { backupRefusals as refusals } from "../text/backup";
import { parseBackup, refuse, writeBackup } from "./backupFile";
import {
  COLLECTIONS,
  CURRENT,
  currentGame,
  everyCollection,
  fromEachCollection,
  type Records,
} from "./collections";
import type { Database } from "./database";
import {
  finishedGame,
  type HistoryRecord,
  isValidGame,
  type Progress,
  progress,
  readRecord,
} from "./finishedGame";
import { type GameStore, randomId, type SoloGame, type StoredGame } from "./gameStore";
import type { TournamentStore } from "./tournamentStore";
import type { Transaction } from "./transaction";

export interface BackupParts {
  database: Database;
  store: GameStore;
  tournamentStore: Pick<TournamentStore, "migrate">;
  /** Has the core check a save. It rejects if nothing can answer. */
  look(save: unknown): Promise<SoloReply>;
  localValues: { export(): Record<string, unknown>; import(values: Record<string, unknown>): void };
  now(): Date;
}

/**
 * How the file's game in progress compares with the device's. It is `only` if the device has none,
 * and `another` if that is a different game.
 */
export type Comparison = Progress | "only" | "another";

export type Source = "device" | "file";

/** What importing a file would do. */
export interface Import {
  /** The records that it would add, or bring further on. */
  added: Records;
  /** How many of its finished games the device has. */
  alreadyHere: number;
  /** The device's game in progress, if the file has its result. */
  ends: SoloState | null;
  /** The file's game in progress, unless it has a result. */
  offer: { game: SoloGame; comparison: Comparison; own: SoloState | null } | null;
  stored: { revision: string; readable: boolean } | null;
  preferences: Record<string, unknown>;
}

/**
 * Whether the player must choose: a device has one game in progress, and neither holds all of the
 * other.
 */
export const needsChoice = (comparison: Comparison) =>
  comparison === "forked" || comparison === "another";

export class Backup {
  constructor(private readonly parts: BackupParts) {}

  /**
   * The text of an export. What an import would refuse is written as `unreadable`, so that every
   * export opens.
   */
  async export(): Promise<string> {
    const { database, store, localValues, now } = this.parts;
    const stored = await store.current();
    // With nothing to ask, the save is taken to be as good as it was when it was stored.
    const isPlayable = stored && (await this.resume(stored).catch(() => stored.state?.save));
    const isUnfinished = isPlayable && !stored.state.summary;
    const here = await this.everyRecord();
    const damaged =
      stored && !isPlayable ? await database.read((reader) => reader.all(currentGame)) : [];
    const records = await fromEachCollection(async ({ isValid }, name) => {
      for (const record of here[name]) if (!isValid(record)) damaged.push(record);
      return here[name].filter(isValid);
    });
    const contents = {
      ...records,
      unreadable: COLLECTIONS.unreadable.merge([], records.unreadable.concat(damaged)),
      game: isUnfinished ? { id: String(stored.id), save: stored.state.save } : null,
      preferences: localValues.export(),
    };
    return writeBackup(contents, now());
  }

  /** Checks the whole file and changes nothing. Rejects with a `BackupError`. */
  async read(text: string): Promise<Import> {
    const { game, preferences, ...inFile } = parseBackup(text);
    const theirs = game && (await this.check(game.id, game.save));
    const stored = await this.parts.store.current();
    const own = stored && (await this.resume(stored));

    const { history = [] } = inFile;
    inFile.history = history.concat(this.uncounted(theirs, history));
    const here = await this.everyRecord();
    const added = await fromEachCollection(async ({ merge }, name) =>
      merge(here[name], inFile[name] ?? []),
    );
    const alreadyHere = inFile.history.length - added.history.length;
    added.history.push(...this.uncounted(own, here.history));
    const results = gameIds(here.history.concat(added.history));
    const playing = own && !results.has(own.id) ? own : null;
    return {
      added,
      alreadyHere,
      ends: own && !own.state.decided && !playing ? own.state : null,
      offer: theirs && !results.has(theirs.id) ? await this.offer(theirs, playing) : null,
      stored: stored ? { revision: stored.revision, readable: Boolean(own) } : null,
      preferences,
    };
  }

  /** Carries out a plan, all or nothing. `prefer` matters only where the player had a choice. */
  async import(plan: Import, prefer: Source): Promise<void> {
    const { database, store, localValues } = this.parts;
    const { offer, stored, added } = plan;
    const isTaken = (comparison: Comparison) =>
      needsChoice(comparison) ? prefer === "file" : comparison === "only" || comparison === "ahead";
    const game = offer && isTaken(offer.comparison) ? offer.game : undefined;
    const work = async (write: Transaction) => {
      if (game && stored && !stored.readable) await write.setAside(currentGame, CURRENT);
      if (game && !(await store.replace(write, game, stored?.revision))) return false;
      for (const [name, collection] of everyCollection())
        await write.merge(collection, added[name]);
      return true;
    };
    const isWritten = await database.write(work).catch(() => refuse(refusals.notStored));
    if (!isWritten) refuse(refusals.overtaken);
    localValues.import(plan.preferences);
  }

  /** Every collection's records as they are stored, damaged or not. */
  private async everyRecord(): Promise<Record<keyof Records, unknown[]>> {
    await this.parts.tournamentStore.migrate();
    return this.parts.database.read((reader) =>
      fromEachCollection((collection) => reader.all(collection)),
    );
  }

  private async offer(game: SoloGame, own: SoloGame | null): Promise<Import["offer"]> {
    if (own?.id !== game.id) {
      // A game in which the player has yet to move is nothing to lose.
      return {
        game,
        own: own?.state ?? null,
        comparison: own?.state.can_undo ? "another" : "only",
      };
    }
    // A hint or an undo on either device is part of the game.
    const save = { ...game.state.save, assisted: true };
    return {
      game: own.state.save.assisted ? await this.check(game.id, save) : game,
      own: own.state,
      comparison: progress(save, own.state.save),
    };
  }

  /**
   * The history record that a decided game still lacks. The first release wrote one only after the
   * last screen.
   */
  private uncounted(game: SoloGame | null | undefined, records: unknown[]): HistoryRecord[] {
    if (!game?.state.decided || gameIds(records).has(game.id)) return [];
    return [finishedGame(game.id, game.state.decided, game.state.save, this.parts.now().getTime())];
  }

  private async resume(stored: StoredGame): Promise<SoloGame | null> {
    if (this.parts.store.canBeDrawn(stored)) return stored;
    const state = await this.look(stored.state?.save ?? null);
    return state.type === "state" ? { ...stored, id: String(stored.id), state } : null;
  }

  private async check(id: string, save: unknown): Promise<SoloGame> {
    const state = await this.look(save);
    return state.type === "state" ? { id, revision: randomId(), state } : refuse(state.message);
  }

  private look(save: unknown): Promise<SoloReply> {
    return this.parts.look(save).catch(() => refuse(refusals.cannotCheck));
  }
}

const gameIds = (records: unknown[]) =>
  new Set(records.filter(isValidGame).map((record) => readRecord(record).gameId));
