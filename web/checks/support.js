/** What Chromium 68, the browser in televisions from 2020, supports, by MDN's compatibility data. */

import { createRequire } from "node:module";

export const CHROMIUM = 68;

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** True only of a feature that the data knows, and says came later or never. */
export function tooNew(feature) {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added: added, prefix, alternative_name, flags }) => {
    const plain = added && !prefix && !alternative_name && !flags;
    return plain && Number.parseFloat(added.replace("≤", "")) <= CHROMIUM;
  });
}

/** A feature's own sub-features, as [name, feature]. */
export const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
