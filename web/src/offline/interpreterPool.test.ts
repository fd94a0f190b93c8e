import { describe, expect, it, vi } from "vitest";
import { type Interpreter, InterpreterPool } from "./interpreterPool";

/** A worker that starts and answers only when the test says so. */
class HandWorked implements Interpreter {
  idle = false;
  stopped = false;
  request: string | undefined;
  private settle = { resolve: (_: string) => {}, reject: (_: Error) => {} };
  readonly started = this.work();

  call(_: string, request: string) {
    this.request = request;
    return this.work();
  }

  stop() {
    this.stopped = true;
    this.settle.reject(new Error("stopped"));
  }

  async finish() {
    this.idle = true;
    this.settle.resolve(`answer to ${this.request}`);
    await settled();
  }

  async crash() {
    this.settle.reject(new Error("crashed"));
    await settled();
  }

  async lackAFile() {
    this.idle = true;
    this.settle.reject(new Error("no values"));
    await settled();
  }

  private work() {
    this.idle = false;
    return new Promise<string>((resolve, reject) => {
      this.settle = { resolve, reject };
    });
  }
}

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function running({ atTheTable = true } = {}) {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const workers: HandWorked[] = [];
  const worker = (index: number) => workers[index] as HandWorked;
  const pool = new InterpreterPool(
    () => worker(workers.push(new HandWorked()) - 1),
    () => atTheTable,
  );
  pool.start();
  pool.start();
  expect([pool.state.value, workers.length]).toEqual(["starting", 1]);
  await worker(0).finish();
  const ask = (request: string, slow = false) =>
    pool.call({ service: "solo", request, slow }).catch((error) => error.message);
  return { pool, workers, worker, ask };
}

describe("the pool of interpreters", () => {
  it("answers moves in order, with one worker", async () => {
    const { pool, workers, worker, ask } = await running();
    const answers = [ask("first"), ask("second")];
    await worker(0).finish();
    await worker(0).finish();
    expect(await Promise.all(answers)).toEqual(["answer to first", "answer to second"]);
    expect([pool.state.value, workers.length]).toEqual(["up", 1]);
  });

  it("keeps a worker that could not fetch the coach's file", async () => {
    const { pool, worker, ask } = await running();
    const answers = [ask("hint"), ask("move")];
    await worker(0).lackAFile();
    await worker(0).finish();
    expect(await Promise.all(answers)).toEqual(["no values", "answer to move"]);
    expect(pool.state.value).toBe("up");
  });

  it("keeps a worker free for moves, however much the coach has to do", async () => {
    const { workers, worker, ask } = await running();
    ask("grade one", true);
    ask("grade two", true);
    await worker(1).finish();
    const move = ask("move");
    await worker(1).finish();
    expect(await move).toBe("answer to move");
    expect(workers.map(({ request }) => request)).toEqual(["grade one", "move"]);
    await worker(0).finish();
    expect(worker(0).request).toBe("grade two");
  });

  it("away from the table, starts a second worker only once something would wait", async () => {
    const { workers, ask } = await running({ atTheTable: false });
    ask("grade", true);
    expect(workers).toHaveLength(1);
    ask("summary");
    expect(workers).toHaveLength(2);
  });

  it("fails only when its last worker has, and can then start again", async () => {
    const { pool, worker, ask } = await running();
    const grade = ask("grade", true);
    await worker(1).finish();
    await worker(0).crash();
    expect([await grade, pool.state.value, worker(0).stopped]).toEqual(["crashed", "up", true]);

    const moves = [ask("move"), ask("waiting move")];
    await worker(1).crash();
    expect(await Promise.all(moves)).toEqual(["crashed", "Python is not running"]);
    expect(pool.state.value).toBe("failed");
    pool.start();
    await worker(2).finish();
    expect(pool.state.value).toBe("up");
  });

  it("leaves no call unanswered when it is stopped, which is not a failure", async () => {
    const { pool, ask } = await running();
    const moves = [ask("move"), ask("waiting move")];
    pool.stop();
    expect(await Promise.all(moves)).toEqual(["stopped", "Python is not running"]);
    expect(pool.state.value).toBe("off");
  });
});
