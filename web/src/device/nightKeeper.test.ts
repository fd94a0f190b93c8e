import "fake-indexeddb/auto";
import { expect, it, vi } from "vitest";
import type { BeginNight, NightReply, RunNight, TournamentSetup } from "../protocol/types";
import { Database } from "./database";
import { NightKeeper } from "./nightKeeper";
import { Nights } from "./nights";

/** Stands in for Python: each command is one more event, and the view counts them. */
async function ask(request: BeginNight | RunNight) {
  const events =
    request.type === "begin"
      ? ["created"]
      : [...request.save.events, ...(request.command ? [request.command] : [])];
  const view = { night: { round: events.length } };
  return { type: "night", save: { version: 1, events }, view } as NightReply;
}

const command = { type: "start_round", round: 0 } as const;

async function begun(name: string) {
  const nights = new Nights(new Database(name));
  const keeper = new NightKeeper(1, nights, ask);
  await keeper.begin({} as TournamentSetup);
  return { nights, keeper };
}

it("keeps every one of several quick commands", async () => {
  const { nights, keeper } = await begun("quick");
  await Promise.all([1, 2, 3].map(() => keeper.run({ command })));
  expect((await nights.get(1))?.save.events).toHaveLength(4);
});

it("refuses the slower of two tabs, and loses nothing that it accepted", async () => {
  const { nights, keeper } = await begun("tabs");
  const askSlowly = vi.fn(ask).mockImplementationOnce(async (request) => {
    await keeper.run({ command });
    return ask(request);
  });
  const other = new NightKeeper(1, nights, askSlowly);
  expect(await other.run({ command })).toMatchObject({ type: "refused" });
  await other.run({ command });
  expect((await nights.get(1))?.save.events).toHaveLength(3);
});

it("shows nothing that it could not store", async () => {
  const { nights, keeper } = await begun("full");
  vi.spyOn(nights, "keep").mockRejectedValueOnce(new Error("the disk is full"));
  expect(await keeper.run({ command })).toMatchObject({ code: "not_saved" });
  expect(keeper.view.value?.night.round).toBe(1);
});
