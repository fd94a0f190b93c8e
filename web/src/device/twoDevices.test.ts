/** Two devices play, undo, reload, export and import in any order. */

import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Source } from "./backup";
import { FakeDevice, movesOf } from "./fakes";

const oneOf = <T>(weight: number, arbitrary: fc.Arbitrary<T>) => ({ weight, arbitrary });
const deed = fc.record({
  device: fc.constantFrom(0, 1),
  kind: fc.oneof(
    oneOf(8, fc.constant("move")),
    oneOf(3, fc.constant("send")),
    oneOf(5, fc.constantFrom("undo", "new game", "reload", "export", "import")),
  ),
  move: fc.constantFrom("JH", "JD"),
  file: fc.nat(),
  prefer: fc.constantFrom<Source>("device", "file", "file"),
});

const everything = async ({ store }: FakeDevice) => [await store.current(), await store.records()];
const results = async ({ store }: FakeDevice) =>
  (await store.records()).map((record) => Object(record).egn);

class Owner {
  device = new FakeDevice();
  /** The result of every game that was decided here, or came in a file. */
  readonly owed = new Set<string>();
  private records: unknown[] = [];

  async move(move: string): Promise<void> {
    await this.device.play();
    if (this.device.state.decided) await this.device.session.command("advance");
    else await this.device.play(move);
    const { decided } = this.device.state;
    if (decided) this.owed.add(decided.egn);
  }

  async export() {
    return { text: await this.device.backup.export(), owed: [...this.owed] };
  }

  async import(file: { text: string; owed: string[] }, prefer: Source) {
    const before = await this.device.store.current();
    const plan = await this.device.import(file.text, prefer);
    for (const result of file.owed) this.owed.add(result);

    // Unless the player gave it up, their game keeps every move, or has a result.
    const after = await this.device.store.current();
    const gaveItUp = prefer === "file" && /forked|another/.test(plan.offer?.comparison ?? "");
    if (before?.state.can_undo && !gaveItUp && !(await this.device.store.hasResult(before.id))) {
      const made = movesOf(before.state.save);
      expect(after?.id).toBe(before.id);
      expect(after && movesOf(after.state.save).slice(0, made.length)).toEqual(made);
    }

    const once = await everything(this.device);
    await this.device.import(file.text, prefer);
    expect(await everything(this.device)).toEqual(once);
    return plan;
  }

  async check(): Promise<void> {
    const { store } = this.device;
    expect((await results(this.device)).sort()).toEqual([...this.owed].sort());
    const records = await store.records();
    expect(records).toEqual(expect.arrayContaining(this.records));
    this.records = records;
    const current = await store.current();
    if (current && !current.state.decided) expect(await store.hasResult(current.id)).toBe(false);
  }
}

test("no finished game is lost or changed, and a second import changes nothing", async () => {
  const seen = new Set<string>();
  const evening = fc.array(deed, { minLength: 30, maxLength: 50 });
  const property = fc.asyncProperty(evening, async (deeds) => {
    const owners = [new Owner(), new Owner()] as const;
    const files = [await owners[0].export()];
    for (const { device, kind, move, file, prefer } of deeds) {
      const [owner, other] = device ? [owners[1], owners[0]] : owners;
      if (kind === "move") await owner.move(move);
      if (kind === "undo") await (await owner.device.play()).session.shortcut("undo");
      if (kind === "new game") await (await owner.device.play()).session.newGame();
      if (kind === "reload") owner.device = new FakeDevice(owner.device.name);
      if (kind === "export") files.push(await owner.export());
      if (kind === "send") files.push(await other.export());
      const chosen = files[kind === "send" ? files.length - 1 : file % files.length];
      if (chosen && (kind === "send" || kind === "import")) {
        const { offer, ends, added } = await owner.import(chosen, prefer);
        if (offer) seen.add(offer.comparison);
        if (ends) seen.add("finished elsewhere");
        if (added.history.some(({ id }) => id.includes("~"))) seen.add("finished differently");
      }
      await owner.check();
    }
    await owners[0].import(await owners[1].export(), "device");
    await owners[1].import(await owners[0].export(), "device");
    await Promise.all(owners.map((owner) => owner.check()));
  });
  await fc.assert(property, { seed: 11, numRuns: 20 });

  const comparisons = ["only", "level", "ahead", "behind", "forked", "another"];
  expect(seen).toEqual(new Set([...comparisons, "finished elsewhere", "finished differently"]));
}, 120_000);
