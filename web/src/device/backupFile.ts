/** The text of an export, which is a stored format. */

import { latestVersion, type Upgrade, upgraded } from "../browser/persisted";
import { backupRefusals as refusals } from "../text/backup";
import { checksum } from "./checksum";
import { everyCollection, type Records } from "./collections";

const FORMAT = "euchre-backup";

/** What an export holds. An earlier release's lacks the collections that came after it. */
export interface Contents extends Partial<Records> {
  game: { id: string; save: unknown } | null;
  preferences: Record<string, unknown>;
}

/** Saves, records and preferences have versions of their own, and a new field needs none. */
const UPGRADES: Upgrade<Contents>[] = [];

/** A file that cannot be imported. The message says why. */
export class BackupError extends Error {}

export function refuse(reason: string): never {
  throw new BackupError(reason);
}

export function writeBackup(contents: Contents, now: Date): string {
  const header = { format: FORMAT, version: latestVersion(UPGRADES), exportedAt: now };
  return JSON.stringify({ ...header, checksum: checksum(contents), contents });
}

/** The contents of an export, checked and upgraded. It throws a `BackupError`. */
export function parseBackup(text: string, upgrades = UPGRADES): Contents {
  const file = parseJson(text);
  const { format, version } = file;
  if (format !== FORMAT) refuse("deals" in file ? refusals.isRecord : refusals.notOurs);
  if (Number(version) > latestVersion(upgrades)) refuse(refusals.newer);
  if (!Number.isInteger(version) || Number(version) < 1 || !isIntact(file)) {
    refuse(refusals.altered);
  }

  const contents = upgraded<Contents>(Object(file.contents), Number(version), upgrades);
  const { game, history, preferences } = contents;
  const hasGame = game === null || typeof game?.id === "string";
  if (!hasGame || !Array.isArray(history) || !preferences) refuse(refusals.altered);
  for (const [name, collection] of everyCollection()) {
    const records = contents[name] ?? [];
    if (!Array.isArray(records)) refuse(refusals.altered);
    const bad = records.findIndex((record) => !collection.isValid(record));
    if (bad >= 0) refuse(refusals.badRecord[name](bad + 1));
  }
  return contents;
}

/** Whether some text from the two ends of a file shows it to be an export. */
export const isNamedIn = (ends: string) => ends.includes(FORMAT);

function parseJson(text: string): Record<string, unknown> {
  if (!text.trim()) refuse(refusals.empty);
  try {
    return Object(JSON.parse(text));
  } catch {
    refuse(text.includes(FORMAT) ? refusals.cutShort : refusals.notOurs);
  }
}

function isIntact(file: Record<string, unknown>): boolean {
  try {
    return file.checksum === checksum(file.contents);
  } catch {
    return false; // It has no contents, or they nest absurdly.
  }
}
