import { expect, test, vi } from "vitest";

const stored = new Map<string, string>();
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});

async function newTab() {
  vi.resetModules();
  return (await import("./gradingLease")).gradingLease;
}

test("one tab has the lease, until it gives it up or falls silent", async () => {
  const [one, other] = [await newTab(), await newTab()];
  const now = vi.spyOn(Date, "now").mockReturnValue(1e6);
  expect([one.take(), other.take(), one.take()]).toEqual([true, false, true]);
  other.release();
  expect(other.take()).toBe(false);
  one.release();
  expect([other.take(), one.take()]).toEqual([true, false]);
  now.mockReturnValue(1e6 + 60_000);
  expect([one.take(), other.take()]).toEqual([true, false]);
  // The clock has been put back.
  now.mockReturnValue(1e6);
  expect(other.take()).toBe(true);
});
