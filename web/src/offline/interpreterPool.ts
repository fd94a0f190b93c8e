/** Python in this browser: one worker, and a second so that a move never waits for the coach. */

import { Store } from "../browser/store";
import type { Call, Service } from "./messages";

export type PythonState = "off" | "starting" | "up" | "failed";

/** One running Python, which answers one call at a time. */
export interface Interpreter {
  /** Resolves once Python has started. */
  readonly started: Promise<unknown>;
  /** Whether it can take a call. One that has failed never can again. */
  readonly idle: boolean;
  call(service: Service, request: string): Promise<string>;
  stop(): void;
}

interface Job extends Call {
  resolve: (reply: string) => void;
  reject: (error: unknown) => void;
}

const MOST_INTERPRETERS = 2;

/** Queues calls for the interpreters. Quick calls go first, and one slow call runs at a time. */
export class InterpreterPool {
  readonly state = new Store<PythonState>("off");
  private readonly interpreters = new Set<Interpreter>();
  private readonly queue: Job[] = [];
  private thinking = false;

  constructor(
    private readonly newInterpreter: () => Interpreter,
    private readonly isAtTheTable: () => boolean,
  ) {}

  start(): void {
    if (this.interpreters.size) return;
    this.state.set("starting");
    this.add();
  }

  stop(): void {
    const running = [...this.interpreters];
    this.interpreters.clear();
    for (const interpreter of running) interpreter.stop();
    this.end("off");
  }

  /** Runs a call once Python is up. It rejects if the worker fails. */
  call(call: Call): Promise<string> {
    return new Promise((resolve, reject) => {
      this.queue.push({ ...call, resolve, reject });
      const moveMayWait = call.slow ? this.isAtTheTable() : this.thinking;
      if (moveMayWait && this.interpreters.size < MOST_INTERPRETERS) this.add();
      this.serveQueue();
    });
  }

  private async add(): Promise<void> {
    let interpreter: Interpreter | undefined;
    try {
      interpreter = this.newInterpreter();
      this.interpreters.add(interpreter);
      await interpreter.started;
      this.state.set("up");
      this.serveQueue();
    } catch (error) {
      this.retire(interpreter, error);
    }
  }

  private serveQueue(): void {
    for (const interpreter of this.interpreters) {
      const quick = this.queue.find(({ slow }) => !slow);
      const job = quick ?? (this.thinking ? undefined : this.queue[0]);
      if (job && interpreter.idle) this.run(interpreter, job);
    }
  }

  private async run(interpreter: Interpreter, job: Job): Promise<void> {
    this.queue.splice(this.queue.indexOf(job), 1);
    if (job.slow) this.thinking = true;
    try {
      job.resolve(await interpreter.call(job.service, job.request));
    } catch (error) {
      if (!interpreter.idle) this.retire(interpreter, error);
      job.reject(error);
    }
    if (job.slow) this.thinking = false;
    this.serveQueue();
  }

  private retire(interpreter: Interpreter | undefined, error: unknown): void {
    if (interpreter && !this.interpreters.delete(interpreter)) return;
    console.warn("Python stopped in this browser:", error);
    interpreter?.stop();
    if (!this.interpreters.size) this.end("failed");
  }

  private end(state: "off" | "failed"): void {
    for (const job of this.queue.splice(0)) job.reject(new Error("Python is not running"));
    this.state.set(state);
  }
}
