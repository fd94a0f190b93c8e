/** Navigation between screens and sheets, kept in step with the browser's history. */
import { Store } from "./store";

/** What lies over the page, such as sheets, from the bottom up. */
export class Layers {
  readonly count = new Store(0);
  private stack: { close: () => void }[] = [];

  /**
   * Adds a layer that `close` can dismiss. Call the result once the layer has gone, for any reason.
   */
  open(close: () => void): () => void {
    const layer = { close };
    this.change([...this.stack, layer]);
    return () => this.change(this.stack.filter((other) => other !== layer));
  }

  /** Asks all but the lowest `depth` to go, the top one first. */
  closeAbove(depth: number): void {
    for (const layer of this.stack.slice(depth).reverse()) layer.close();
  }

  private change(stack: Layers["stack"]): void {
    this.stack = stack;
    this.count.set(stack.length);
  }
}

/** One stay on a page. It has an entry in the history, and one more for each layer over it. */
export interface Visit {
  path: string;
  /** With its "?", or empty. */
  query: string;
  /** What the page was opened with. A reload, Back and Forward all find it again. */
  state: Record<string, unknown>;
  /** One more than that of the visit before it in the history. */
  number: number;
  /** The path of the visit before it, if that was to this app. */
  from?: string;
}

/** A history entry's state. A visit's `state` is spread into it, as the first release stored it. */
interface Entry {
  visit?: Pick<Visit, "number" | "from">;
  depth?: number;
  [name: string]: unknown;
}

/** The browser's history, in the app's own addresses. */
export interface SessionHistory {
  address(): string;
  entry(): Entry | null;
  push(entry: Entry, address: string): void;
  replace(entry: Entry, address: string): void;
  /** Takes effect later, as Back and Forward do. */
  go(steps: number): void;
  onMove(listener: () => void): void;
}

export interface NavigateOptions {
  replace?: boolean;
  state?: Visit["state"];
}

/**
 * Keeps the history in step with the visit and the layers that are shown. The screen changes at
 * once and the history follows, because going back takes a while, and a write meanwhile is lost.
 */
export class Router {
  readonly visit: Store<Visit>;
  private unwritten: "push" | "replace" | null = null;
  private going = false;

  constructor(
    private readonly history: SessionHistory,
    private readonly layers: Layers,
  ) {
    this.visit = new Store(this.visitInHistory());
    history.onMove(() => this.onMove());
    layers.count.subscribe(() => this.catchUpSoon());
    this.catchUpSoon();
  }

  navigate(address: string, { replace = false, state = {} }: NavigateOptions = {}): void {
    const left = this.visit.value;
    // A visit that never reached the history is replaced, since Back could not find it.
    const { number, from } =
      replace || this.unwritten === "push" ? left : { number: left.number + 1, from: left.path };
    this.unwritten = replace ? (this.unwritten ?? "replace") : "push";
    this.layers.closeAbove(0);
    this.visit.set({ ...split(address), state, number, from });
    this.catchUpSoon();
  }

  /** Changes the query that a reload or a return will find. The page stays as it is. */
  readdress(address: string): void {
    const { path, query } = split(address);
    if (path !== this.visit.value.path) return;
    this.visit.set({ ...this.visit.value, query });
    this.catchUpSoon();
  }

  /**
   * Goes back to `address`: by the browser's history if that leads there, or else by replacing this
   * entry.
   */
  backTo(address: string): void {
    if (this.going || this.unwritten) return;
    if (this.visit.value.from === split(address).path) this.go(-1 - this.depthInHistory());
    else this.navigate(address, { replace: true });
  }

  private onMove(): void {
    const asked = this.going;
    this.going = false;
    if (!this.unwritten) {
      const found = this.visitInHistory();
      const { number, path } = this.visit.value;
      if (found.number !== number || found.path !== path) {
        this.layers.closeAbove(0);
        this.visit.set(found);
      } else if (!asked) this.layers.closeAbove(this.depthInHistory());
    }
    this.catchUpSoon();
  }

  /**
   * Calls `catchUp` after the current render, so that a sheet that replaces another takes over its
   * entry.
   */
  private catchUpSoon(): void {
    Promise.resolve().then(() => this.going || this.catchUp());
  }

  /** Writes, or steps back through, the history until it matches what is shown. */
  private catchUp(): void {
    const depth = this.depthInHistory();
    const wanted = this.layers.count.value;
    const surplus = this.unwritten ? depth : depth - wanted;
    // This also steps off the entry of a closed layer, after Forward or a reload.
    if (surplus > 0) {
      this.go(-surplus);
      return;
    }
    const { path, query, state, number, from } = this.visit.value;
    const write = (how: "push" | "replace", layer: number) =>
      this.history[how]({ ...state, visit: { number, from }, depth: layer }, path + query);
    if (this.unwritten) write(this.unwritten, 0);
    else if (this.history.address() !== path + query) write("replace", depth);
    this.unwritten = null;
    for (let layer = depth + 1; layer <= wanted; layer++) write("push", layer);
  }

  private go(steps: number): void {
    this.going = true;
    this.history.go(steps);
  }

  private depthInHistory(): number {
    return this.history.entry()?.depth ?? 0;
  }

  private visitInHistory(): Visit {
    const { visit = { number: 0 }, depth: _, ...state } = this.history.entry() ?? {};
    return { ...split(this.history.address()), state, ...visit };
  }
}

function split(address: string): Pick<Visit, "path" | "query"> {
  const path = address.replace(/\?.*/, "");
  return { path, query: address.slice(path.length) };
}
