import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Builds in several folders can share one, since a file is named by what it was made from.
const FOLDER =
  process.env.WEB_BUILD_CACHE ?? join(import.meta.dirname, "../node_modules/.cache/euchre");

export type Content = string | Uint8Array;

export function fingerprint(...parts: Content[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 12);
}

/** The path of a file that `make` gives, made only if its `inputs` have not been seen before. */
export async function cachedFile(inputs: Content[], make: () => Promise<Uint8Array>, suffix = "") {
  const path = join(FOLDER, fingerprint(...inputs) + suffix);
  if (!existsSync(path)) {
    mkdirSync(FOLDER, { recursive: true });
    // Another build may be making the same file.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, await make());
    renameSync(draft, path);
  }
  return path;
}

export async function cached(inputs: Content[], make: () => Promise<Uint8Array>) {
  return readFileSync(await cachedFile(inputs, make));
}
