import { expect, test, vi } from "vitest";
import { problemText } from "../text/solo";
import { answer, FakeDevice } from "./fakes";

const WHOLE_GAME = ["JH", "JD", "AH", "KH"];
const offline = () => Promise.reject(new Error("no connection"));

test("a game is counted once, by the move that decides it, and then stands", async () => {
  const device = await new FakeDevice().play(...WHOLE_GAME);
  const counted = await device.store.finished();
  expect(await device.store.records()).toMatchObject([{ save: device.state.save }]);

  expect(await device.session.shortcut("undo")).toBe(false);
  await device.session.command("advance");
  await device.session.newGame();
  expect(await device.store.finished()).toEqual(counted);
});

test("a game that an earlier release left decided but uncounted is counted on opening", async () => {
  const { state } = await new FakeDevice().play(...WHOLE_GAME);
  const device = new FakeDevice();
  const left = { id: "left", revision: "1", state: { save: state.save, is_last_hand: true } };
  await (await device.database.connect()).put("games", left, "current");
  await device.play();
  await new FakeDevice(device.name).play();
  expect((await device.store.finished()).map(({ id }) => id)).toEqual(["left"]);
});

test("undos with no connection are refused aloud, and never happen later", async () => {
  const device = await new FakeDevice().play("JH", "JD", "AH");
  const { ask } = device;
  device.ask = offline;
  for (let tap = 0; tap < 3; tap++) await device.session.shortcut("undo");
  device.ask = ask;
  await device.session.catchUp();
  expect(device.moves).toEqual(["JH", "JD", "AH"]);
  expect(device.told).toEqual(Array(3).fill(problemText.notDone.undo));
});

test("taps on Undo while one is on its way add nothing", async () => {
  const device = await new FakeDevice().play("JH", "JD", "AH");
  await Promise.all([1, 2, 3].map(() => device.session.shortcut("undo")));
  expect(device.moves).toEqual(["JH", "JD"]);
});

test("a move waits for the connection, but an undo that was behind it does not", async () => {
  const device = await new FakeDevice().play("JH");
  const { ask, session } = device;
  device.ask = offline;
  const taps = Promise.all([session.act("JD", 1), session.shortcut("undo")]);
  await vi.waitUntil(() => session.shown.value.unreachable);
  device.ask = ask;
  expect(await taps).toEqual([true, false]);
  expect(device.moves).toEqual(["JH", "JD"]);
  expect(session.shown.value.unreachable).toBe(false);
});

test("a tab that is behind catches up instead of writing", async () => {
  const first = await new FakeDevice().play("JH");
  const second = await new FakeDevice(first.name).play();
  await first.play("JD");
  expect(await second.session.act("AH", 1)).toBe(false);
  expect(second.moves).toEqual(["JH", "JD"]);
});

test("a tab cannot play on in a game whose result another tab has imported", async () => {
  const tab = await new FakeDevice().play("JH");
  const other = new FakeDevice();
  await other.import(await tab.backup.export());
  await other.play("JD", "AH", "KH");
  await new FakeDevice(tab.name).import(await other.backup.export());
  expect(await tab.session.act("9C", 1)).toBe(false);
  expect(tab.moves).toEqual([]);
  expect(await tab.store.finished()).toEqual(await other.store.finished());
});

test("with storage full, play goes on, an export has it all, and room saves it", async () => {
  const device = await new FakeDevice().play("JH");
  const makeRoom = device.fillStorage();
  await device.play("JD", "AH", "KH");
  await device.session.newGame();
  await device.play("9C");
  expect(device.session.shown.value.unsaved).toBe(true);
  expect((await new FakeDevice(device.name).play()).moves).toEqual(["JH"]);

  const rescue = new FakeDevice();
  await rescue.import(await device.backup.export());
  expect((await rescue.play()).moves).toEqual(["9C"]);
  expect(await rescue.store.finished()).toHaveLength(1);

  makeRoom();
  await device.play("TC");
  const reloaded = await new FakeDevice(device.name).play();
  expect(reloaded.moves).toEqual(["9C", "TC"]);
  expect(await reloaded.store.finished()).toHaveLength(1);
});

test("a step that is no longer wanted is not taken", async () => {
  const device = await new FakeDevice().play(...WHOLE_GAME);
  const { session } = device;
  const { game } = session.shown.value;
  if (!game) throw new Error("no game is open");
  const asked = vi.fn(async (request) => answer(request));
  device.ask = asked;
  session.advanceWhenDue(game, 0)();
  await new Promise((resolve) => setTimeout(resolve));
  await session.catchUp();
  expect([asked.mock.calls.length, device.state.summary]).toEqual([1, null]);
  session.advanceWhenDue(game, 0);
  await vi.waitUntil(() => device.state.summary);
});
