import { href } from "../browser/router";
import type { Interpreter } from "./interpreterPool";
import type { FromPython, RuntimeFiles, Service, ToPython } from "./messages";

/** Pyodide, in a worker of its own. */
export class WorkerInterpreter implements Interpreter {
  readonly started: Promise<unknown>;
  idle = false;
  private readonly worker = new Worker(new URL("./workers/python.ts", import.meta.url), {
    type: "module",
  });
  private settle = (_: FromPython) => {};

  constructor(paths: RuntimeFiles) {
    this.worker.onmessage = ({ data }) => this.settle(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.settle({ type: "failed", error: event.message ?? "the worker did not load" });
    };
    const files = { ...paths };
    for (const name of Object.keys(files) as (keyof RuntimeFiles)[]) {
      files[name] = location.origin + href(`/${paths[name]}`);
    }
    this.started = this.send({ type: "start", files });
  }

  call(service: Service, request: string): Promise<string> {
    const seed = crypto.getRandomValues(new Uint32Array(8)).join();
    return this.send({ type: "call", service, request, seed });
  }

  stop(): void {
    this.worker.terminate();
    this.settle({ type: "failed", error: "the worker was stopped" });
  }

  private send(message: ToPython): Promise<string> {
    this.idle = false;
    return new Promise((resolve, reject) => {
      this.settle = (answer) => {
        this.idle = answer.type !== "failed";
        if (answer.type === "done") resolve(answer.reply);
        else reject(new Error(answer.error));
      };
      this.worker.postMessage(message);
    });
  }
}
