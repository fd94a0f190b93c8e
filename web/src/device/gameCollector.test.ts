import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Store } from "../browser/store";
import type { CollectedGame } from "../protocol/types";
import { roomGame } from "./fakes";
import { GameCollector } from "./gameCollector";

const PAGE = 3;
type Mishap = "none" | "lost reply" | "disk full";

function filed(id: string): CollectedGame {
  const { gameId, finishedAt, ...rest } = roomGame(id);
  return { ...rest, id: gameId, finished_at: finishedAt };
}

function device(server: CollectedGame[], mishaps: Mishap[]) {
  const seen = { onDisk: new Set<string>(), asked: 0, retries: [] as (() => void)[] };
  let mishap: Mishap | undefined;
  const collector = new GameCollector({
    async ask(after) {
      seen.asked++;
      mishap = mishaps.shift();
      if (mishap === "lost reply") throw new Error(mishap);
      const games = server.slice(Number(after), Number(after) + PAGE);
      const cursor = String(Number(after) + games.length);
      return { type: "games", games, cursor, more: games.length === PAGE };
    },
    async keep(games) {
      if (mishap === "disk full") return false;
      for (const { gameId } of games) seen.onDisk.add(gameId);
      return true;
    },
    cursor: new Store(""),
    later: (work) => seen.retries.push(work),
  });
  return { collector, seen };
}

test("no lost reply or full disk loses a game, and then nothing new costs one request", () => {
  const mishap = fc.constantFrom<Mishap>("none", "lost reply", "disk full");
  const property = fc.asyncProperty(fc.nat(12), fc.array(mishap), async (count, mishaps) => {
    const [server, toCome] = [[] as CollectedGame[], [...mishaps]];
    const { collector, seen } = device(server, toCome);
    while (server.length < count || toCome.length) {
      for (const _ of "two") if (server.length < count) server.push(filed(`g${server.length}`));
      await collector.collect();
    }
    await collector.collect();
    expect([...seen.onDisk].sort()).toEqual(server.map(({ id }) => id).sort());
    seen.asked = 0;
    await collector.collect();
    expect(seen.asked).toBe(1);
  });
  return fc.assert(property, { seed: 1 });
});

test("a game that ends during a collection is collected too", async () => {
  const server = [filed("first")];
  const { collector, seen } = device(server, []);
  collector.collect();
  server.push(filed("second"));
  await collector.collect();
  expect([...seen.onDisk]).toEqual(["first", "second"]);
});

test("it tries again after a failure, but not for ever", async () => {
  const { collector, seen } = device([], Array(9).fill("lost reply"));
  await collector.collect();
  for (const retry of seen.retries) await retry();
  expect(seen.asked).toBe(4);
});
