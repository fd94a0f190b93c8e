import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { persisted, restorePersisted, storedForm } from "./persisted";

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
});
afterEach(() => void vi.unstubAllGlobals());

const volume = () =>
  persisted("volume", 3, (found) => (typeof found === "number" ? found : 50), [
    (isOn) => (isOn ? "loud" : "off"),
    (word) => (word === "loud" ? 100 : 0),
  ]);

test.each([
  ['{"version":1,"value":true}', 100],
  ['{"version":2,"value":"off"}', 0],
  ['{"version":3,"value":7}', 7],
  ['{"version":1}', 50],
  ["{garbage", 50],
])("%s is read as %d, and left as it is", (stored, value) => {
  items.set("euchre.volume", stored);
  expect([volume().value, items.get("euchre.volume")]).toEqual([value, stored]);
});

test("a value from an export is upgraded, and stored as the latest version", () => {
  volume();
  restorePersisted("volume", { version: 1, value: true });
  expect(storedForm("volume")).toEqual({ version: 3, value: 100 });
});
