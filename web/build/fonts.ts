/**
 * Cuts the typeface down to the characters that the screens use, which saves a guest 11 KB.
 * `styles/base.css` loads the whole font too, but only for a page that has an accented name.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { cachedFile } from "./cache";

const FILES = join(import.meta.dirname, "../node_modules/@fontsource/outfit/files");
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** The `unicode-range` of these fonts in `styles/base.css` lists the same characters. */
const CHARACTERS = `${ASCII}\u00a0±·×–‘’“”…−`;

async function plainFont(weight: number) {
  const whole = readFileSync(join(FILES, `outfit-latin-${weight}-normal.woff2`));
  const cut = () => subsetFont(whole, CHARACTERS, { targetFormat: "woff2" });
  const replacement = await cachedFile([whole, CHARACTERS], cut, ".woff2");
  return { find: `outfit-plain-${weight}.woff2`, replacement };
}

export function fonts(): Plugin {
  return {
    name: "euchre-fonts",
    config: async () => ({ resolve: { alias: [await plainFont(400), await plainFont(600)] } }),
  };
}
