import { Store } from "./store";

/**
 * A store kept in localStorage as `{version, value}`. Where storage is blocked, full or damaged it
 * still works until the page closes. `read` makes a sound value of whatever was found, or of
 * `undefined`; it is also where a value from an earlier `version` is brought up to date.
 */
export function remembered<T>(
  name: string,
  version: number,
  read: (found: unknown, version: number) => T,
): Store<T> {
  const key = `euchre.${name}`;
  let saved: { version?: number; value?: unknown } = {};
  try {
    saved = JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {}
  const store = new Store(read(saved.value, saved.version ?? version));
  store.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify({ version, value }));
    } catch {}
  });
  return store;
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
