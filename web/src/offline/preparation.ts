/** Gets the device ready to play with no network, and knows truthfully whether it is. */

import { Store } from "../browser/store";
import type { ServiceWorkerClient } from "./installation";
import type { InterpreterPool } from "./interpreterPool";

/** Why this browser, at this address, can never be ready. `unsupported` cannot run Python. */
type Obstacle = "unsupported" | "insecure" | "no-storage";
export type Readiness = "idle" | "preparing" | "ready" | "failed" | Obstacle;

export interface PreparationParts {
  python: Pick<InterpreterPool, "state" | "start" | "stop">;
  release: Pick<ServiceWorkerClient, "canStore" | "isServedFromDevice" | "store">;
  /** This release's runtime, or null if it cannot run here. */
  runtimeName: string | null;
  /** The runtime that has been seen to start on this device. */
  startedRuntime: Store<string>;
  isSecure: boolean;
  isStaticSite: boolean;
  inRoom(): boolean;
  now(): number;
}

const RETRY_MS = 10_000;

export class Preparation {
  readonly readiness: Store<Readiness>;
  private files: "unknown" | "storing" | "stored" | "failed" = "unknown";
  private download = new AbortController();
  private failedAt = -Infinity;

  constructor(private readonly parts: PreparationParts) {
    this.readiness = new Store(this.judge());
    parts.python.state.subscribe((state) => {
      if (state === "up") parts.startedRuntime.set(parts.runtimeName ?? "");
      if (state === "failed") this.failedAt = parts.now();
      this.readiness.set(this.judge());
    });
  }

  /** Whether the runtime costs nothing to use, or there is no server to use instead. */
  get runtimeIsLocal(): boolean {
    return this.parts.isStaticSite || this.parts.release.isServedFromDevice;
  }

  /** Whether Python is on its way, and no longer depends on a network that may be dead. */
  get pythonIsStarting(): boolean {
    if (this.parts.python.state.value === "starting") return this.runtimeIsLocal;
    return this.parts.isStaticSite && this.files === "storing";
  }

  /** Stores the app, then starts Python. Call it freely: it does only what is left to do. */
  async prepare(): Promise<void> {
    const { python, release, runtimeName, inRoom, now } = this.parts;
    if (!runtimeName || inRoom() || now() - this.failedAt < RETRY_MS) return;
    if (release.isServedFromDevice || !release.canStore || this.files === "stored") python.start();
    if (!release.canStore || this.files === "storing" || this.files === "stored") return;

    this.download = new AbortController();
    const { signal } = this.download;
    this.setFiles("storing");
    const stored = await release.store(signal, () => signal.aborted || python.start());
    if (signal.aborted) return;
    if (!stored) this.failedAt = now();
    // Python can run without being stored, so it starts either way.
    python.start();
    this.setFiles(stored ? "stored" : "failed");
  }

  /** Prepares again at once, without the usual wait after a failure. */
  retry(): Promise<void> {
    this.failedAt = -Infinity;
    return this.prepare();
  }

  cancel(): void {
    this.download.abort();
    this.parts.python.stop();
    if (this.files !== "stored") this.setFiles("unknown");
  }

  /** Works out the readiness from the state of the files and of Python. */
  private judge(): Readiness {
    const { python, release, runtimeName, startedRuntime, isSecure } = this.parts;
    if (!runtimeName) return "unsupported";
    if (!isSecure) return "insecure";
    if (!release.canStore) return "no-storage";
    if (this.files === "unknown") return "idle";
    if (this.files === "failed" || python.state.value === "failed") return "failed";
    const runs = python.state.value === "up" || startedRuntime.value === runtimeName;
    return this.files === "stored" && runs ? "ready" : "preparing";
  }

  private setFiles(state: Preparation["files"]): void {
    this.files = state;
    this.readiness.set(this.judge());
  }
}
