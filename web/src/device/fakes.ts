/** For tests: a toy core whose saves have the real shape, and a device built from the real parts. */

import "fake-indexeddb/auto";
import released from "../../../tests/release/v1/export.json";
import type { GameSummary, SoloReply, SoloRequest, SoloSave, SoloState } from "../protocol/types";
import { Backup, type Source } from "./backup";
import { Database } from "./database";
import type { SharedGame } from "./finishedGame";
import { GameStore, randomId } from "./gameStore";
import { type GradeRecord, gradeId } from "./gradeRecord";
import { GradeStore } from "./gradeStore";
import { OwnGames } from "./ownGames";
import { Practice } from "./practice";
import { SoloSession } from "./soloSession";
import { TournamentStore } from "./tournamentStore";

export const RELEASED = released;
const { id: _id, finishedAt: _at, ...SUMMARY } = released.contents.history[0] ?? {};
const SETUP = { options: {}, opponents: "easy", partner: "easy" } as const;

/** A game from a room. */
export function roomGame(gameId: string, changes: Partial<SharedGame> = {}): SharedGame {
  const { seat, score, won, facts, egn } = SUMMARY as GameSummary;
  const people = { names: ["Ana", "Ben", "Cy", "Dee"], opponents: null, partner: null };
  const when = { place: "room", finishedAt: 1 } as const;
  return { gameId, seat, score, won, facts, egn, ...people, ...when, ...changes };
}

export function grade(part: string, changes: Partial<GradeRecord> = {}): GradeRecord {
  const { coach = 2 } = changes;
  const skills = { bidding: { decisions: 10, lost: 0.5 } };
  const when = { gradedAt: 1, day: "2026-01-01" };
  const named = { kind: "grade", version: 1, id: gradeId(part, coach), part, coach } as const;
  return { ...named, ...when, replaces: "", skills, mistakes: [], ...changes };
}

const MOVES_A_HAND = 2;
/** The move that decides a game. One more step shows its last screen. */
export const MOVES_A_GAME = 4;

export const movesOf = (save: SoloSave) => ([] as string[]).concat(...save.actions);

function stateOf(save: SoloSave): SoloState {
  const moves = movesOf(save);
  const over = save.moment === "game-over";
  const summary = { ...SUMMARY, egn: `${save.deals} ${moves}`, assisted: save.assisted };
  const decided = moves.length === MOVES_A_GAME ? (summary as GameSummary) : null;
  return {
    type: "state",
    save,
    view: { table: { step: moves.length, score: [moves.length, 0] } } as SoloState["view"],
    due_ms: decided && !over ? 1 : null,
    is_last_hand: decided !== null,
    can_undo: moves.length > 0 && !over,
    can_skip: false,
    finishing: false,
    last_hand: null,
    decided,
    summary: over ? decided : null,
  };
}

function withMoves(save: SoloSave, moves: string[]): SoloSave {
  const actions = [moves.slice(0, MOVES_A_HAND)];
  if (moves.length >= MOVES_A_HAND) actions.push(moves.slice(MOVES_A_HAND));
  const deals = actions.map((_, hand) => save.deals[hand] ?? `${save.deals[0]} ${hand}`);
  return { ...save, actions, deals: deals.length > save.deals.length ? deals : save.deals };
}

/** Any word is a legal move, and the player makes them all. */
export function answer(request: SoloRequest): SoloReply {
  if (request.type === "start") {
    const start = { version: 1, first_dealer: 0, moment: "playing", assisted: false } as const;
    return stateOf({ ...start, setup: request.setup, deals: [randomId()], actions: [[]] });
  }
  const save = request.save as SoloSave;
  if (!save?.actions)
    return { type: "refused", id: null, code: "damaged_save", message: "Damaged." };
  const moves = movesOf(save);
  switch (request.type) {
    case "act":
      return stateOf(withMoves(save, [...moves, request.action]));
    case "undo":
      return stateOf({ ...withMoves(save, moves.slice(0, -1)), assisted: true });
    case "assist":
      return stateOf({ ...save, assisted: true });
    case "advance":
      return stateOf({ ...save, moment: "game-over" });
    default:
      return stateOf(save);
  }
}

/** One tab. Give two the same `name` and they share a database. */
export class FakeDevice {
  readonly told: string[] = [];
  readonly database: Database;
  readonly store: GameStore;
  readonly practice: Practice;
  readonly grades: GradeStore;
  readonly ownGames: OwnGames;
  readonly tournamentStore: TournamentStore;
  readonly session: SoloSession;
  readonly backup: Backup;
  ask = async (request: SoloRequest) => answer(request);

  constructor(readonly name = randomId()) {
    this.database = new Database(name);
    this.store = new GameStore(this.database, "this release");
    this.practice = new Practice(this.database);
    this.grades = new GradeStore(this.database);
    this.ownGames = new OwnGames(this.store, this.practice);
    this.tournamentStore = new TournamentStore(this.database);
    this.session = new SoloSession({
      store: this.store,
      ask: (request) => this.ask(request),
      preferences: { setup: () => SETUP, tempo: () => ({}), resetOptions: () => {} },
      tell: (words) => this.told.push(words),
      pause: () => new Promise((resolve) => setTimeout(resolve)),
      now: Date.now,
    });
    this.backup = new Backup({
      database: this.database,
      store: this.store,
      tournamentStore: this.tournamentStore,
      look: (save) => this.ask({ type: "look", save }),
      localValues: { export: () => ({}), import: () => {} },
      now: () => new Date(),
    });
  }

  get state(): SoloState {
    const { game } = this.session.shown.value;
    if (!game) throw new Error("no game is open");
    return game.state;
  }

  get moves(): string[] {
    return movesOf(this.state.save);
  }

  /** Goes to the table, and makes each move. */
  async play(...moves: string[]): Promise<this> {
    await this.session.open({ evenIfOver: false });
    for (const move of moves) await this.session.act(move, this.state.view.table.step);
    return this;
  }

  async import(text: string, prefer: Source = "device") {
    const plan = await this.backup.read(text);
    await this.backup.import(plan, prefer);
    return plan;
  }

  /** Until the result is called, storage refuses every write. */
  fillStorage(): () => void {
    const transact = this.database.transact.bind(this.database);
    this.database.transact = (mode, work) =>
      mode === "readwrite" ? Promise.reject(new Error("full")) : transact(mode, work);
    return () => {
      this.database.transact = transact;
    };
  }
}
