/**
 * The solo game in progress, which every tab of a device shares, and the games it has finished.
 * A finished game is only ever added, and once a game has a result it is no longer in progress.
 */

import type { SoloState } from "../protocol/types";
import { checksum } from "./checksum";
import { COLLECTIONS, CURRENT, currentGame } from "./collections";
import type { Database } from "./database";
import { Digests } from "./digests";
import {
  countedGames,
  type FinishedGame,
  type HistoryRecord,
  isValidGame,
  type ListedGame,
  listedGame,
  readRecord,
  type SharedGame,
  sharedGame,
} from "./finishedGame";
import type { Reader, Transaction } from "./transaction";

export interface SoloGame {
  id: string;
  /** New at every write, so that a tab can tell whether it has the latest. */
  revision: string;
  state: SoloState;
}

/**
 * The game in progress as it is stored. Only `id` and `state.save` outlive a release: the rest lets
 * a launch draw at once.
 */
export interface StoredGame extends SoloGame {
  /** A checksum of `state` and the release that wrote it. */
  seal: string;
}

export interface Change {
  game: SoloGame;
  /** The revision of the game that `game` takes the place of. */
  replacing?: string;
  finished: HistoryRecord[];
}

const { history } = COLLECTIONS;

/** Raise it whenever `listedGame` changes. */
const LISTED_VERSION = 1;

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

/**
 * Stores the game in progress and the finished games. Where storage is full or blocked, it works in
 * memory.
 */
export class GameStore {
  private readonly listed: Digests<HistoryRecord, ListedGame>;

  /** `release` is different in every release, whose views may have another shape. */
  constructor(
    private readonly database: Database,
    private readonly release: string,
    private readonly onWrite: () => void = () => {},
  ) {
    this.listed = new Digests(database, history, listedGame, LISTED_VERSION);
  }

  /** The latest game, which may be damaged in any way. */
  current(): Promise<StoredGame | undefined> {
    return this.database.read(async (reader) => {
      const found = await reader.get(currentGame, CURRENT);
      const isOver = found === undefined || (await isFinishedElsewhere(reader, Object(found)));
      return isOver ? undefined : Object(found);
    });
  }

  /** Whether its view is undamaged, and of this release. */
  canBeDrawn(game: StoredGame): boolean {
    return game.seal === this.withChecksum(game).seal;
  }

  /** Whether the latest game exists only in this page. */
  isUnsaved(): boolean {
    return this.database.isUnsaved(currentGame, CURRENT);
  }

  /** Every record as it is kept, damaged or not. */
  records(): Promise<unknown[]> {
    return this.database.read((reader) => reader.all(history));
  }

  /** The games that count, the newest first. */
  async finished(): Promise<ListedGame[]> {
    return countedGames(await this.listed.all());
  }

  /** A finished game with its cards, by its `id`. */
  async whole(id: string): Promise<FinishedGame | undefined> {
    const found = await this.database.read((reader) => reader.get(history, id));
    return isValidGame(found) ? readRecord(found) : undefined;
  }

  /** Adds games from rooms and tournaments. It gives false if they are only held in memory. */
  async keepShared(games: SharedGame[]): Promise<boolean> {
    const records = games.map(sharedGame);
    await this.database.keep(async (write) => {
      // One at a time, each is placed without reading the whole history.
      for (const record of records) await write.merge(history, [record]);
      return true;
    });
    return !records.some(({ id }) => this.database.isUnsaved(history, id));
  }

  hasResult(gameId: string): Promise<boolean> {
    return this.database.read((reader) => hasResult(reader, gameId));
  }

  /** Stores a change. It gives false, and stores nothing, if the change is out of date. */
  async keep({ game, replacing, finished }: Change): Promise<boolean> {
    const isKept = await this.database.keep(async (write) => {
      if (!(await this.replace(write, game, replacing))) return false;
      await write.merge(history, finished);
      return true;
    });
    if (isKept) this.onWrite();
    return isKept;
  }

  /** Makes `game` the game in progress, as part of a larger write. False if that is out of date. */
  async replace(write: Transaction, game: SoloGame, replacing?: string): Promise<boolean> {
    const found = await write.get(currentGame, CURRENT);
    if (found && (await isFinishedElsewhere(write, Object(found)))) {
      await write.delete(currentGame, CURRENT);
    }
    if (await isFinishedElsewhere(write, game)) return false;
    return write.replace(currentGame, this.withChecksum(game), replacing);
  }

  /** Keeps a save that cannot be read out of the way, for an export to include. */
  async setAside(): Promise<void> {
    await this.database.keep((write) => write.setAside(currentGame, CURRENT).then(() => true));
  }

  private withChecksum(game: SoloGame): StoredGame {
    return { ...game, seal: checksum([this.release, game.state]) };
  }
}

async function isFinishedElsewhere(reader: Reader, game: SoloGame): Promise<boolean> {
  return !game.state?.is_last_hand && (await hasResult(reader, String(game.id)));
}

async function hasResult(reader: Reader, gameId: string): Promise<boolean> {
  return (await reader.get(history, gameId)) !== undefined;
}
