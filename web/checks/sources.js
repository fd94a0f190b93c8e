import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../src/", import.meta.url);

/** The text of each of the client's TypeScript files but its tests, by its path under `src`. */
export const sources = Object.fromEntries(
  readdirSync(ROOT, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/(\.test|\/fakes)\.ts$/.test(path))
    .map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")]),
);
