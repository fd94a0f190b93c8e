import { Store } from "../../browser/store";
import type { consult } from "../../coach/consult";
import { gradeId } from "../../device/gradeRecord";
import type { GradeStore } from "../../device/gradeStore";
import { type OwnGames, ungraded } from "../../device/ownGames";
import { Refusal } from "../../offline/askServer";
import type { Interpreter } from "../../offline/interpreterPool";
import { COACH_VERSION } from "../../protocol/generated/coach";
import type { CoachGradeReply, CoachReply, CoachRequest } from "../../protocol/types";
import { gameGrade, gradeDecisions } from "./gameGrade";

export interface BackgroundParts {
  games: OwnGames;
  grades: GradeStore;
  /** Grades by decision, shared with this page's reviews. */
  known: Map<string, CoachGradeReply>;
  newInterpreter(): Interpreter;
  /** Whether this page has the runtime, and nothing better to do with the processor. */
  mayRun(): boolean;
  lease: { take(): boolean; release(): void };
  onGraded(): void;
  pause(delay: number): Promise<unknown>;
  now(): number;
}

const LOOK_AGAIN_MS = 3000;

/** The work has to wait, because the page is busy or another tab has taken it over. */
class Interrupted extends Error {}

/**
 * Grades the games that are waiting, the newest first. It has a Python of its own while it works, so
 * no move or hint queues behind it, and it never asks the server.
 *
 * It keeps no list: what is left to do is whatever has no stored grade.
 */
export class BackgroundGrader {
  /** Whether its Python broke down, the last time that it ran. */
  readonly failed = new Store(false);
  private interpreter?: Interpreter;
  private isRunning = false;
  private hasNews = false;

  constructor(private readonly parts: BackgroundParts) {}

  /** Has it look for work. Call it whenever there may be some, or `mayRun` has changed. */
  async wake(): Promise<void> {
    this.hasNews = true;
    if (!this.parts.mayRun()) this.stopPython();
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.hasNews && this.parts.mayRun()) {
      this.hasNews = false;
      await this.gradeWaiting().catch((error) => this.recover(error));
    }
    this.stopPython();
    this.parts.lease.release();
    this.isRunning = false;
  }

  private async gradeWaiting(): Promise<void> {
    const { games, grades, known, onGraded, now } = this.parts;
    const { signal } = new AbortController();
    for (const { id, part } of ungraded(await games.all(), await grades.all(), COACH_VERSION)) {
      const game = await games.toGrade(id);
      if (!game || (await grades.has(gradeId(part, COACH_VERSION)))) continue;
      // A game that the coach refuses gets an empty grade, so that it is not tried for ever.
      const graded = await gradeDecisions(game, this.ask as typeof consult, known, signal).catch(
        (error) => (error instanceof Refusal ? [] : Promise.reject(error)),
      );
      await grades.keep(gameGrade(game, graded, now()));
      if (this.failed.value) this.failed.set(false);
      onGraded();
    }
  }

  private ask = async (request: CoachRequest): Promise<CoachReply> => {
    const { mayRun, lease, newInterpreter } = this.parts;
    if (!mayRun() || !lease.take()) throw new Interrupted();
    const interpreter = this.interpreter ?? newInterpreter();
    this.interpreter = interpreter;
    const text = await interpreter.started
      .then(() => {
        if (this.interpreter !== interpreter) throw new Interrupted();
        return interpreter.call("coach", JSON.stringify(request));
      })
      .catch((error) => {
        throw this.interpreter === interpreter ? error : new Interrupted();
      });
    const reply: CoachReply = JSON.parse(text);
    if (reply.type === "refused") throw new Refusal(reply.message);
    return reply;
  };

  private async recover(error: unknown): Promise<void> {
    this.stopPython();
    this.hasNews = error instanceof Interrupted;
    if (!this.hasNews) {
      console.warn("Grading in the background stopped:", error);
      this.failed.set(true);
    } else if (this.parts.mayRun()) await this.parts.pause(LOOK_AGAIN_MS);
  }

  private stopPython(): void {
    const { interpreter } = this;
    this.interpreter = undefined;
    interpreter?.stop();
  }
}
