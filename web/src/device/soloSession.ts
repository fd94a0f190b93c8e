/** Plays the solo game: asks the core, stores its answer, and only then shows it. */

import { Store } from "../browser/store";
import type { SoloReply, SoloRequest, SoloSetup, SoloState, SoloTempo } from "../protocol/types";
import { problemText } from "../text/solo";
import { finishedGame } from "./finishedGame";
import { type GameStore, randomId, type SoloGame } from "./gameStore";

const RETRY_MS = 1500;

export type SaveSlot = Pick<
  GameStore,
  "current" | "canBeDrawn" | "isUnsaved" | "hasResult" | "keep" | "setAside"
>;

export interface SessionParts {
  store: SaveSlot;
  /** Rejects if neither the server nor this browser can answer. */
  ask(request: SoloRequest): Promise<SoloReply>;
  preferences: { setup(): SoloSetup; tempo(): SoloTempo; resetOptions(): void };
  tell(words: string): void;
  pause(delay: number): Promise<unknown>;
  now(): number;
}

export interface SessionState {
  game: SoloGame | null;
  /** Nothing can answer yet. The question is being asked again. */
  unreachable: boolean;
  /** An undo or a skip is on its way. */
  busy: boolean;
  /** The game exists only in this page. */
  unsaved: boolean;
  /** A damaged save has just been set aside. */
  damaged: boolean;
  /** Why the stored game, from a newer release, cannot be played. */
  tooNew: string | null;
}

type Command = { type: "act"; action: string } | { type: "look" | "advance" | "assist" | Shortcut };
type Shortcut = "undo" | "skip";

/**
 * Whether Undo is on offer. It is not once a game is decided, because the game has been counted.
 */
export const canUndo = ({ can_undo, decided }: SoloState) => can_undo && !decided;

export class SoloSession {
  readonly shown = new Store<SessionState>({
    game: null,
    unreachable: false,
    busy: false,
    unsaved: false,
    damaged: false,
    tooNew: null,
  });
  /** The revision that this tab last saw in the store. */
  private seen?: string;
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;

  constructor(private readonly parts: SessionParts) {}

  /** Shows the stored game. If there is none, or it is over and not wanted, a new one begins. */
  open({ evenIfOver }: { evenIfOver: boolean }): Promise<void> {
    return this.enqueue(async () => {
      await this.load();
      if (this.game?.state.summary && !evenIfOver) await this.begin();
    });
  }

  /** Reads the stored game again, since another tab may have moved. */
  catchUp(): Promise<void> {
    return this.enqueue(() => this.load());
  }

  newGame(setup?: SoloSetup): Promise<void> {
    return this.enqueue(async () => {
      if (this.shown.value.tooNew) await this.parts.store.setAside();
      await this.begin(setup);
    });
  }

  /**
   * Makes a move. `step` is that of the view which was tapped, so a late tap never answers a later
   * prompt.
   */
  act(action: string, step: number): Promise<boolean> {
    return this.send({ type: "act", action }, step);
  }

  command(type: "look" | "advance" | "assist", step?: number): Promise<boolean> {
    return this.send({ type }, step);
  }

  /**
   * Undoes or skips. It is not queued or retried, because nothing on the table would show that it
   * was waiting.
   */
  async shortcut(type: Shortcut): Promise<boolean> {
    const { game: tapped, busy, unreachable } = this.shown.value;
    if (busy || unreachable) return false;
    const { failures } = this;
    this.change({ busy: true });
    const attempt = async () => {
      const { game } = this;
      if (!game || game.id !== tapped?.id || game.state.decided) return false;
      const reply = failures === this.failures && (await this.ask(this.request({ type }, game)));
      if (!reply) this.parts.tell(problemText.notDone[type]);
      return reply ? this.accept(game, reply) : false;
    };
    return this.enqueue(attempt).finally(() => this.change({ busy: false }));
  }

  /**
   * Makes the next automatic step after `delay`, and returns a way to cancel it. It asks at once,
   * so a slow answer adds nothing to the wait.
   */
  advanceWhenDue(game: SoloGame, delay: number): () => void {
    let wanted = true;
    const isWanted = () => wanted && this.game === game;
    const asking = this.keepAsking(this.request({ type: "advance" }, game), isWanted);
    Promise.all([asking, this.parts.pause(delay)]).then(([reply]) =>
      this.enqueue(async () => {
        if (!reply || !isWanted()) return;
        await this.accept(game, reply);
        // The tempo has changed.
        if (reply.type === "refused" && reply.code === "not_now") this.command("look");
      }),
    );
    return () => {
      wanted = false;
    };
  }

  dismissDamage(): void {
    this.change({ damaged: false });
  }

  private get game(): SoloGame | null {
    return this.shown.value.game;
  }

  private change(changes: Partial<SessionState>): void {
    this.shown.set({ ...this.shown.value, ...changes });
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(console.error);
    return result;
  }

  private request(command: Command, game: SoloGame): SoloRequest {
    return { ...command, save: game.state?.save ?? null, tempo: this.parts.preferences.tempo() };
  }

  private send(command: Command, step?: number): Promise<boolean> {
    const id = this.game?.id;
    return this.enqueue(async () => {
      const { game } = this;
      if (!game || game.id !== id) return false;
      if (step !== undefined && step !== game.state.view.table.step) return false;
      return this.accept(game, await this.keepAsking(this.request(command, game)));
    });
  }

  private ask(request: SoloRequest): Promise<SoloReply | undefined> {
    return this.parts.ask(request).catch(() => {
      this.failures++;
      return undefined;
    });
  }

  /** Asks again and again until there is an answer, or it is no longer wanted. */
  private async keepAsking(request: SoloRequest, isWanted = () => true) {
    let reply: SoloReply | undefined;
    let failed = false;
    while (!reply && isWanted()) {
      reply = await this.ask(request);
      if (reply || !isWanted()) break;
      failed = true;
      this.change({ unreachable: true });
      await this.parts.pause(RETRY_MS);
    }
    if (failed) this.change({ unreachable: false });
    return reply;
  }

  private async accept(game: SoloGame, reply: SoloReply | undefined): Promise<boolean> {
    if (reply?.type === "refused" && reply.code !== "not_now") this.parts.tell(reply.message);
    return reply?.type === "state" && this.keep(game.id, reply, Boolean(game.state.decided));
  }

  private async begin(setup?: SoloSetup): Promise<void> {
    const { preferences, tell } = this.parts;
    const start = () =>
      this.keepAsking({
        type: "start",
        setup: setup ?? preferences.setup(),
        tempo: preferences.tempo(),
      });
    let reply = await start();
    if (reply?.type === "refused") {
      preferences.resetOptions();
      reply = await start();
    }
    if (reply?.type === "state") await this.keep(randomId(), reply, false);
    else tell(reply?.message ?? "");
  }

  /**
   * Stores a state and shows it. It gives false if another tab moved first, whose game is then
   * shown instead.
   */
  private async keep(id: string, state: SoloState, isCounted: boolean): Promise<boolean> {
    const { store, now } = this.parts;
    const game = { id, revision: randomId(), state };
    const finished =
      state.decided && !isCounted ? [finishedGame(id, state.decided, state.save, now())] : [];
    if (!(await store.keep({ game, replacing: this.seen, finished }))) {
      await this.load();
      return false;
    }
    this.show(game);
    return true;
  }

  private show(game: SoloGame): void {
    this.seen = game.revision;
    this.change({ game, unsaved: this.parts.store.isUnsaved(), tooNew: null });
  }

  /** Shows the stored game, asking Python to redraw one that another release stored. */
  private async load(): Promise<void> {
    const { store } = this.parts;
    const stored = await store.current();
    if (!stored) {
      // A game outlives storage that was cleared, but not an import of its result.
      if (!this.game || (await store.hasResult(this.game.id))) await this.begin();
      return;
    }
    if (this.game && stored.revision === this.seen) return;
    this.seen = stored.revision;
    const id = String(stored.id);
    const reply = store.canBeDrawn(stored)
      ? stored.state
      : await this.keepAsking(this.request({ type: "look" }, stored));

    if (reply?.type === "state") {
      // The first release counted a game only after its last screen.
      if (reply.decided && !(await store.hasResult(id))) await this.keep(id, reply, false);
      else this.show({ id, revision: stored.revision, state: reply });
    } else if (reply?.code === "newer_save") {
      this.change({ game: null, tooNew: reply.message });
    } else {
      await store.setAside();
      this.change({ damaged: true });
      await this.begin();
    }
  }
}
