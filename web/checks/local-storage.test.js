/** Nothing can be stored on the device without a decision on whether an export holds it. */
import { expect, test, vi } from "vitest";
import { sources } from "./sources.js";

vi.stubGlobal("addEventListener", () => {});
const { EXPORTED, NOT_EXPORTED } = await import("../src/device/localValues");

const filesWith = (pattern) => Object.keys(sources).filter((path) => pattern.test(sources[path]));

test("every persisted value is exported, or has a reason to stay behind", () => {
  const calls = /(?<!function )\bpersisted(?:<[^(]*>)?\(\s*([^,]*),/g;
  const names = Object.values(sources).flatMap((code) =>
    Array.from(code.matchAll(calls), ([, name]) => name.replaceAll('"', "")),
  );
  expect(names.sort()).toEqual([...Object.keys(EXPORTED), ...Object.keys(NOT_EXPORTED)].sort());
});

test("nothing is stored but through `persisted` and the one database", () => {
  expect(filesWith(/\blocalStorage\b|document\.cookie/)).toEqual(["browser/persisted.ts"]);
  expect(filesWith(/\b(openDB|indexedDB\.open)\b/).sort()).toEqual([
    "device/database.ts",
    "device/tournamentStore.ts",
  ]);
  expect(filesWith(/new Database\(/)).toEqual(["device/thisDevice.ts"]);
});
