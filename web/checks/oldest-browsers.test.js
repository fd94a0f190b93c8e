/** Holds the versions that we name to the features that we detect, by MDN's compatibility data. */

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { REQUIREMENTS } from "../src/offline/browserSupport";
import { OLDEST_BROWSERS } from "../src/text/offline";
import { data } from "./support.js";

function firstVersion(feature, browser) {
  const { support } = feature.split(".").reduce((within, name) => within[name], data).__compat;
  return Number([support[browser]].flat()[0].version_added);
}

it.each(Object.entries(OLDEST_BROWSERS))("offline play begins with %s %s", (browser, version) => {
  const firsts = REQUIREMENTS.map(({ feature }) => firstVersion(feature, browser.toLowerCase()));
  expect(Math.max(...firsts)).toBe(Number(version));
  const manual = readFileSync(new URL("../../docs/players/solo.md", import.meta.url), "utf8");
  expect(manual).toContain(`${browser} ${version}`);
});
