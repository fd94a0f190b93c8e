/** A tournament that the device keeps the score of. It is a stored format. */

import type { TournamentSave } from "../protocol/types";
import { canonicalJson } from "./checksum";

export interface StoredNight {
  /** When it was set up, in milliseconds since 1970. */
  id: number;
  save: TournamentSave;
  finished: boolean;
}

/** Copies of one night that went different ways take the ids that follow its own. */
const COPIES_WITHIN_MS = 1000;

/** Python checks the events when the night is opened. This checks what the screens read. */
export function isValidNight(found: unknown): found is StoredNight {
  const { id, save, finished } = Object(found);
  return Number.isSafeInteger(id) && Array.isArray(save?.events) && typeof finished === "boolean";
}

export const nearbyIds = ({ id }: StoredNight) =>
  [id - COPIES_WITHIN_MS, id + COPIES_WITHIN_MS] as const;

/** Whether `night` is a copy of `other` that has got at least as far. */
export const continues = (night: StoredNight, other: StoredNight) =>
  Math.abs(night.id - other.id) <= COPIES_WITHIN_MS &&
  canonicalJson(night.save.events.slice(0, other.save.events.length)) ===
    canonicalJson(other.save.events);

/** The further copy of a night takes the other's place. Two that differ are both kept. */
export function newNights(here: unknown[], incoming: StoredNight[]): StoredNight[] {
  const taken = new Set(here.map((night) => Object(night).id));
  const known = new Map(here.filter(isValidNight).map((night) => [night.id, night]));
  const changed = new Map<number, StoredNight>();
  for (const night of incoming) {
    const copies = Array.from(known.values());
    if (copies.some((copy) => continues(copy, night))) continue;
    let id = night.id;
    while (taken.has(id)) id++;
    const placed = { ...night, id: copies.find((copy) => continues(night, copy))?.id ?? id };
    taken.add(placed.id);
    known.set(placed.id, placed);
    changed.set(placed.id, placed);
  }
  return Array.from(changed.values());
}
