import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Layers, Router, type SessionHistory } from "./navigation";

type Entry = ReturnType<SessionHistory["entry"]>;

/** A browser's tab, whose moves through the history take effect only in `settle`. */
class Tab implements SessionHistory {
  entries: { entry: Entry; address: string }[];
  index = 0;
  layers = new Layers();
  router: Router;
  /** The open layers' names, and how each is closed by its own X. */
  open = new Map<string, () => void>();
  private moves: number[] = [];
  private listener = () => {};

  constructor(address = "/", entry: Entry = null) {
    this.entries = [{ entry, address }];
    this.router = new Router(this, this.layers);
  }

  address = () => this.entries[this.index]?.address ?? "";
  entry = () => this.entries[this.index]?.entry ?? null;
  go = (steps: number) => void this.moves.push(steps);

  push(entry: Entry, address: string) {
    expect(this.moves).toEqual([]);
    this.entries.splice(++this.index, this.entries.length, { entry, address });
  }

  replace(entry: Entry, address: string) {
    expect(this.moves).toEqual([]);
    this.entries[this.index] = { entry, address };
  }

  onMove(listener: () => void) {
    this.listener = listener;
  }

  show(name: string) {
    const gone = this.layers.open(() => this.close(name));
    this.open.set(name, gone);
  }

  close(name: string) {
    this.open.get(name)?.();
    this.open.delete(name);
  }

  async settle() {
    for (await null; this.moves.length; await null) {
      this.index += this.moves.shift() ?? 0;
      expect(this.entries[this.index]).toBeDefined();
      this.listener();
    }
  }

  async press(steps: number) {
    await this.settle();
    if (this.entries[this.index + steps]) this.go(steps);
    await this.settle();
  }

  async reload() {
    await this.settle();
    this.open.clear();
    this.layers = new Layers();
    this.router = new Router(this, this.layers);
    await this.settle();
  }

  /** The addresses that Back would pass through, and the present one. */
  async trail() {
    await this.settle();
    return this.entries.slice(0, this.index + 1).map(({ address }) => address);
  }
}

async function atSolo(...layers: string[]) {
  const tab = new Tab();
  tab.router.navigate("/solo");
  for (const name of layers) tab.show(name);
  await tab.settle();
  return tab;
}

test("Back closes one layer at a time, and then leaves the page", async () => {
  const tab = await atSolo("seats", "seat");
  await tab.press(-1);
  expect([...tab.open.keys()]).toEqual(["seats"]);
  await tab.press(-1);
  expect([tab.open.size, tab.router.visit.value.path]).toEqual([0, "/solo"]);
  await tab.press(-1);
  expect(tab.router.visit.value.path).toBe("/");
});

test("a layer that opens while the last one's entry is being left keeps an entry", async () => {
  const tab = await atSolo("menu");
  tab.close("menu");
  await null;
  tab.show("rules");
  expect(await tab.trail()).toEqual(["/", "/solo", "/solo"]);
  expect([...tab.open.keys()]).toEqual(["rules"]);
});

test("a layer that stays open when asked to close is asked again by the next Back", async () => {
  const tab = await atSolo();
  let asked = 0;
  tab.layers.open(() => asked++);
  await tab.press(-1);
  await tab.press(-1);
  expect([asked, tab.router.visit.value.path]).toEqual([2, "/solo"]);
});

test("an address changed under a layer stays changed", async () => {
  const tab = await atSolo("new game");
  tab.router.readdress("/solo?ended");
  await tab.reload();
  expect(await tab.trail()).toEqual(["/", "/solo?ended"]);
});

test("a page's own Back adds no entry, however it was reached or often it is pressed", async () => {
  const tab = await atSolo();
  tab.router.navigate("/review");
  await tab.reload();
  tab.router.backTo("/solo?ended");
  tab.router.backTo("/solo?ended");
  expect(await tab.trail()).toEqual(["/", "/solo"]);

  const linked = new Tab("/review");
  linked.router.backTo("/");
  expect(await linked.trail()).toEqual(["/"]);
});

test("an entry from the first release keeps its state", async () => {
  const tab = new Tab("/review", { review: { egn: "{}" } });
  tab.show("try again");
  await tab.reload();
  expect(tab.router.visit.value.state).toEqual({ review: { egn: "{}" } });
});

test("in any order, the history is the pages visited and one entry for each open layer", () => {
  const kinds = ["show", "close", "link", "replace", "back", "forward", "reload"] as const;
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.boolean()), { size: "+1" });
  const holds = fc.asyncProperty(steps, async (sequence) => {
    const tab = new Tab();
    const pages = [{}];
    let page = 0;
    let layers: string[] = [];
    for (const [id, [kind, hurried]] of sequence.entries()) {
      if (kind === "show") {
        tab.show(`${id}`);
        layers.push(`${id}`);
        pages.length = page + 1;
      } else if (kind === "close") tab.close(layers.pop() ?? "");
      else if (kind === "link" || kind === "replace") {
        // The same path each time, as a room and its review have.
        tab.router.navigate("/", { replace: kind === "replace", state: { id } });
        if (kind === "link") pages.length = ++page;
        pages[page] = { id };
        layers = [];
      } else if (kind === "back") {
        await tab.press(-1);
        if (layers.pop() === undefined && page > 0) page--;
      } else if (kind === "forward") {
        await tab.press(1);
        if (page < pages.length - 1) page++;
      } else {
        await tab.reload();
        layers = [];
      }
      // Closing is the step that takes time, so the next may come before it is done.
      await (hurried && kind === "close" ? null : tab.settle());
      expect([...tab.open.keys()]).toEqual(layers);
      expect(tab.router.visit.value.state).toEqual(pages[page]);
    }
    expect(await tab.trail()).toHaveLength(page + 1 + layers.length);
  });
  return fc.assert(holds, { seed: 1, numRuns: 300 });
});
