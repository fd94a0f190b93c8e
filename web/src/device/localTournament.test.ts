import "fake-indexeddb/auto";
import { expect, it, vi } from "vitest";
import type { BeginLocal, LocalReply, RunLocal, TournamentSetup } from "../protocol/types";
import { Database } from "./database";
import { LocalTournament } from "./localTournament";
import { newTournaments } from "./storedTournament";
import { TournamentStore } from "./tournamentStore";

/** Stands in for Python: each command is one more event, and the view counts them. */
async function ask(request: BeginLocal | RunLocal) {
  const events =
    request.type === "begin"
      ? ["created"]
      : [...request.save.events, ...(request.command ? [request.command] : [])];
  const view = { overview: { round: events.length } };
  return { type: "local_tournament", save: { version: 1, events }, view } as LocalReply;
}

const command = { type: "start_round", round: 0 } as const;

async function begun(name: string) {
  const store = new TournamentStore(new Database(name));
  const local = new LocalTournament(1, store, ask);
  await local.begin({} as TournamentSetup);
  return { store, local };
}

it("keeps every one of several quick commands", async () => {
  const { store, local } = await begun("quick");
  await Promise.all([1, 2, 3].map(() => local.run({ command })));
  expect((await store.get(1))?.save.events).toHaveLength(4);
});

it("refuses the slower of two tabs, and loses nothing that it accepted", async () => {
  const { store, local } = await begun("tabs");
  const askSlowly = vi.fn(ask).mockImplementationOnce(async (request) => {
    await local.run({ command });
    return ask(request);
  });
  const other = new LocalTournament(1, store, askSlowly);
  expect(await other.run({ command })).toMatchObject({ type: "refused" });
  await other.run({ command });
  expect((await store.get(1))?.save.events).toHaveLength(3);
});

it("shows nothing that it could not store", async () => {
  const { store, local } = await begun("full");
  vi.spyOn(store, "keep").mockRejectedValueOnce(new Error("the disk is full"));
  expect(await local.run({ command })).toMatchObject({ code: "not_saved" });
  expect(local.view.value?.overview.round).toBe(1);
});

it("takes a copy that 2.0.0 saved for the same tournament, after playing on", () => {
  const copy = (...events: object[]) => ({ id: 5, save: { version: 1, events }, finished: false });
  const old = copy({ type: "created", host_key: "BCDF" }, { type: "configured" });
  const now = copy({ type: "keyed", key_hash: "x" }, { type: "configured" }, { type: "entered" });
  expect(newTournaments([now], [old])).toEqual([]);
  expect(newTournaments([old], [now])).toEqual([now]);
});
