/** Small values that persist in localStorage, and the upgrading of any stored format. */
import { Store } from "./store";

interface Saved {
  version?: number;
  value?: unknown;
}

/** Values that localStorage refused. They are held here so that an export still includes them. */
const unsaved = new Map<string, Saved>();
const restorers = new Map<string, (saved: Saved) => void>();

/**
 * A store kept in localStorage as `{version, value}`. Where storage is blocked, full or damaged it
 * still works until the page closes. `read` makes a valid value of whatever was found, or of
 * `undefined`. A value of an earlier `version` goes through the `upgrades` first.
 */
export function persisted<T>(
  name: string,
  version: number,
  read: (found: unknown) => T,
  upgrades: Upgrade<unknown>[] = [],
): Store<T> {
  const parse = ({ value, version: from = version }: Saved) =>
    read(value === undefined ? value : upgraded(value, from, upgrades));
  const store = new Store(parse(storedForm(name) ?? {}));
  let fromAnotherTab = false;
  store.subscribe((value) => fromAnotherTab || write(name, { version, value }));
  // Otherwise a tab that was left open would write its old value over a newer one.
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== `euchre.${name}` || newValue === null) return;
    unsaved.delete(name);
    fromAnotherTab = true;
    store.set(parse(storedForm(name) ?? {}));
    fromAnotherTab = false;
  });
  restorers.set(name, (saved) => store.set(parse(saved)));
  return store;
}

/** A persisted value as it is stored, with its version, for an export. */
export function storedForm(name: string): Saved | null {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`euchre.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Puts back what `storedForm` gave, whether or not its store is in use yet. */
export function restorePersisted(name: string, saved: Saved): void {
  write(name, saved);
  restorers.get(name)?.(saved);
}

function write(name: string, saved: Saved): void {
  try {
    localStorage.setItem(`euchre.${name}`, JSON.stringify(saved));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, saved);
  }
}

/** The fields of `found` that have the same type as their default, and the default for the rest. */
export function withDefaults<T extends object>(defaults: T, found: unknown): T {
  const result = { ...defaults };
  const fields = Object(found);
  for (const name in defaults) {
    if (typeof fields[name] === typeof defaults[name]) result[name] = fields[name];
  }
  return result;
}

/** Turns a stored value into the next version of its format. */
export type Upgrade<T> = (older: T) => T;

/** A format begins at version 1, and each upgrade adds one. */
export const latestVersion = (upgrades: readonly unknown[]) => upgrades.length + 1;

/** What was stored as `version`, as the latest version has it. A newer one is left as it is. */
export function upgraded<T>(value: T, version: number, upgrades: readonly Upgrade<T>[]): T {
  return upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), value);
}
