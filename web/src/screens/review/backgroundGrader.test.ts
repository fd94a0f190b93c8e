import { expect, test, vi } from "vitest";
import { FakeDevice, grade, roomGame } from "../../device/fakes";
import { sharedPartId } from "../../device/finishedGame";
import { COACH_VERSION } from "../../protocol/generated/coach";
import { BackgroundGrader } from "./backgroundGrader";

/** Seat 0 is on turn three times, and somebody else made the last of those moves for it. */
const FRAMES = [0, 1, 0, 0].map((turn, step) => ({ view: { turn }, gradable: step < 3 }));

/** One tab, whose coach opens any text as a game of one hand. */
class Tab {
  asked: string[] = [];
  pythons = 0;
  mayRun = true;
  onAsk = () => {};
  readonly grader: BackgroundGrader;

  constructor(
    readonly device: FakeDevice,
    lease: { holder?: Tab } = {},
  ) {
    this.grader = new BackgroundGrader({
      games: device.ownGames,
      grades: device.grades,
      known: new Map(),
      newInterpreter: () => {
        this.pythons++;
        return {
          started: Promise.resolve(),
          idle: true,
          call: async (_, request) => JSON.stringify(this.answer(JSON.parse(request))),
          stop: () => this.pythons--,
        };
      },
      mayRun: () => this.mayRun,
      lease: {
        take: () => {
          lease.holder ??= this;
          return lease.holder === this;
        },
        release: () => {
          if (lease.holder === this) lease.holder = undefined;
        },
      },
      onGraded: () => {},
      pause: () => new Promise((resolve) => setTimeout(resolve)),
      now: () => 1000,
    });
  }

  private answer(request: { type: string; text: string; record: { of: string }; step: number }) {
    this.onAsk();
    if (request.text === "refused") return { type: "refused", message: "No." };
    if (request.type === "open") {
      return { type: "opened", hands: [{ record: { of: request.text }, frames: FRAMES }] };
    }
    this.asked.push(`${request.record.of} ${request.step}`);
    return { type: "graded", skill: "bidding", tally: { loss: 0.1 } };
  }
}

const game = (at: number) => roomGame(`game ${at}`, { egn: `${at}`, finishedAt: at });
const games = (count: number, from = 0) => Array.from({ length: count }, (_, n) => game(from + n));

async function deviceWith(count: number) {
  const device = new FakeDevice();
  await device.store.keepShared(games(count));
  return device;
}

test("the latest 50 games are graded, the newest first, and then every new one", async () => {
  const tab = new Tab(await deviceWith(52));
  await tab.grader.wake();
  expect([tab.asked.length, ...tab.asked.slice(0, 3)]).toEqual([100, "51 0", "51 2", "50 0"]);
  const [first] = await tab.device.grades.all();
  expect(first?.skills).toEqual({ bidding: { decisions: 2, lost: 0.2 } });

  await tab.device.store.keepShared(games(55, 2000));
  await tab.grader.wake();
  expect([(await tab.device.grades.all()).length, tab.pythons]).toEqual([105, 0]);
});

test("it stops when it must, and a reloaded page grades only what is left", async () => {
  const tab = new Tab(await deviceWith(3));
  // The second game's first decision is the fifth request.
  let requests = 0;
  tab.onAsk = () => {
    tab.mayRun = ++requests < 5;
  };
  await tab.grader.wake();
  expect([tab.asked, tab.pythons]).toEqual([["2 0", "2 2", "1 0"], 0]);
  const reloaded = new Tab(new FakeDevice(tab.device.name));
  await reloaded.grader.wake();
  expect(reloaded.asked).toEqual(["1 0", "1 2", "0 0", "0 2"]);
});

test("two tabs do the work once between them", async () => {
  const [{ name }, lease] = [await deviceWith(4), {}];
  const tabs = [0, 1].map(() => new Tab(new FakeDevice(name), lease));
  await Promise.all(tabs.map(({ grader }) => grader.wake()));
  expect(tabs.map(({ asked }) => asked.length).sort()).toEqual([0, 8]);
});

test("an earlier coach's grade is worked out again, and is kept", async () => {
  const tab = new Tab(await deviceWith(2));
  await tab.device.grades.keep(grade(sharedPartId("game 0", 0), { coach: COACH_VERSION - 1 }));
  await tab.device.grades.keep(grade(sharedPartId("game 1", 0), { coach: COACH_VERSION }));
  await tab.grader.wake();
  expect([tab.asked, (await tab.device.grades.all()).length]).toEqual([["0 0", "0 2"], 3]);
});

test("a game that is refused holds nothing up, and is not tried again", async () => {
  const tab = new Tab(await deviceWith(1));
  await tab.device.store.keepShared([{ ...game(5), egn: "refused" }]);
  await tab.grader.wake();
  tab.onAsk = vi.fn();
  await tab.grader.wake();
  expect(tab.asked).toEqual(["0 0", "0 2"]);
  expect(tab.onAsk).not.toHaveBeenCalled();
});

test("a Python that breaks down is reported, and tried again at the next wake", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const tab = new Tab(await deviceWith(1));
  tab.onAsk = vi.fn().mockImplementationOnce(() => {
    throw new Error("out of memory");
  });
  await tab.grader.wake();
  expect([tab.grader.failed.value, await tab.device.grades.all()]).toEqual([true, []]);
  await tab.grader.wake();
  expect([tab.grader.failed.value, tab.asked.length]).toEqual([false, 2]);
});
