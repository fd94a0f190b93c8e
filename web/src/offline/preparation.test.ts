import { describe, expect, it, vi } from "vitest";
import { Store } from "../browser/store";
import type { PythonState } from "./interpreterPool";
import { Preparation, type PreparationParts } from "./preparation";

function device(changes: Partial<PreparationParts> = {}, releaseChanges = {}) {
  const state = new Store<PythonState>("off");
  const downloads: { signal: AbortSignal; end(stored: boolean): void }[] = [];
  const clock = { now: 0 };
  const parts: PreparationParts = {
    python: {
      state,
      start: vi.fn(() => state.value === "up" || state.set("starting")),
      stop: () => state.set("off"),
    },
    release: {
      canStore: true,
      isServedFromDevice: false,
      store: (signal) => new Promise((end) => downloads.push({ signal, end })),
      ...releaseChanges,
    },
    runtimeName: "core-2",
    startedRuntime: new Store("core-1"),
    isSecure: true,
    isStaticSite: false,
    inRoom: () => false,
    now: () => clock.now,
    ...changes,
  };
  const preparation = new Preparation(parts);
  async function prepare(stored: boolean) {
    const done = preparation.prepare();
    downloads[downloads.length - 1]?.end(stored);
    await done;
  }
  return {
    preparation,
    readiness: preparation.readiness,
    prepare,
    state,
    downloads,
    clock,
    parts,
  };
}

describe("preparing for offline play", () => {
  it("starts Python without waiting for the coach's file, but is not ready until it has it", () => {
    const store = (_: AbortSignal, onPlayable: () => void) => new Promise(() => onPlayable());
    const { preparation, readiness, state } = device({}, { store });
    preparation.prepare();
    expect(state.value).toBe("starting");
    state.set("up");
    expect(readiness.value).toBe("preparing");
  });

  it("is ready only once the files are stored and this runtime has been seen to start", async () => {
    const { readiness, prepare, state, parts } = device();
    expect(readiness.value).toBe("idle");
    await prepare(true);
    expect([readiness.value, state.value]).toEqual(["preparing", "starting"]);
    state.set("up");
    expect([readiness.value, parts.startedRuntime.value]).toEqual(["ready", "core-2"]);
  });

  it("need not wait for a runtime that has started here before", async () => {
    const { readiness, prepare, state } = device({ startedRuntime: new Store("core-2") });
    await prepare(true);
    expect(readiness.value).toBe("ready");
    state.set("failed");
    expect(readiness.value).toBe("failed");
  });

  it("downloads once, and does not fetch the runtime twice by starting it meanwhile", () => {
    const { preparation, downloads, state } = device();
    preparation.prepare();
    preparation.prepare();
    expect([downloads.length, state.value]).toEqual([1, "off"]);
  });

  it("starts Python at once when its files come from the device", () => {
    const { preparation, state } = device({}, { isServedFromDevice: true });
    preparation.prepare();
    expect([state.value, preparation.pythonIsStarting]).toEqual(["starting", true]);
  });

  it("after a failure, waits before it tries again unless somebody asks", async () => {
    const { preparation, readiness, prepare, downloads, clock } = device();
    await prepare(false);
    await prepare(false);
    expect([readiness.value, downloads.length]).toEqual(["failed", 1]);
    clock.now += 10_000;
    await prepare(false);
    preparation.retry();
    expect([readiness.value, downloads.length]).toEqual(["preparing", 3]);
  });

  it("starts nothing once it is cancelled", async () => {
    const { preparation, readiness, downloads, state } = device();
    const done = preparation.prepare();
    preparation.cancel();
    downloads[0]?.end(true);
    await done;
    expect(downloads[0]?.signal.aborted).toBe(true);
    expect([readiness.value, state.value]).toEqual(["idle", "off"]);
  });

  it.each<[string, PythonState, Partial<PreparationParts>, object]>([
    ["unsupported", "off", { runtimeName: null }, {}],
    ["unsupported", "off", { runtimeName: null, isSecure: false }, { canStore: false }],
    ["insecure", "starting", { isSecure: false }, { canStore: false }],
    ["no-storage", "starting", {}, { canStore: false }],
    ["idle", "off", { inRoom: () => true }, {}],
  ])("stores nothing where it is %s, and leaves Python %s", async (said, python, ...changes) => {
    const { readiness, prepare, downloads, state } = device(...changes);
    await prepare(true);
    expect([readiness.value, state.value, downloads.length]).toEqual([said, python, 0]);
  });
});
