/** The manual's examples of the formats that only the client reads. */

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseBackup } from "../src/device/backupFile";
import { readRules } from "../src/protocol/rulesLink";

const page = readFileSync(new URL("../../docs/programmers/formats.md", import.meta.url), "utf8");

it("reads the example of an export", () => {
  const [, file] = page.match(/title="export.json"\n([^`]+)/);
  expect(parseBackup(file)).toEqual(JSON.parse(file).contents);
});

it("reads the example of a link to named rules", () => {
  const [, query] = page.match(/`\/rules(\?[^`]+)/);
  expect(readRules(query)).toMatchObject({ name: "Family", options: { target: 11, joker: true } });
});
