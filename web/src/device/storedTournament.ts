/** A local tournament as the device stores it, and how two copies merge. It is a stored format. */

import type { TournamentSave } from "../protocol/types";
import { canonicalJson } from "./checksum";

export interface StoredTournament {
  /** When it was set up, in milliseconds since 1970. */
  id: number;
  save: TournamentSave;
  finished: boolean;
}

/** Copies of one tournament that went different ways take the ids that follow its own. */
const COPIES_WITHIN_MS = 1000;

/** Checks the fields that the screens read. Python checks the events when it opens them. */
export function isValidTournament(found: unknown): found is StoredTournament {
  const { id, save, finished } = Object(found);
  return Number.isSafeInteger(id) && Array.isArray(save?.events) && typeof finished === "boolean";
}

/** The range of ids that copies of this tournament may have. */
export const nearbyIds = ({ id }: StoredTournament) =>
  [id - COPIES_WITHIN_MS, id + COPIES_WITHIN_MS] as const;

/** Release 2.0.0 began with `created`, which becomes `keyed` the next time that it is saved. */
const history = ({ save }: StoredTournament) =>
  save.events.filter((event) => !["created", "keyed"].includes(Object(event).type));

/** Whether `tournament` is a copy of `other` that has got at least as far. */
export function continues(tournament: StoredTournament, other: StoredTournament): boolean {
  const [ours, theirs] = [history(tournament), history(other)];
  return (
    Math.abs(tournament.id - other.id) <= COPIES_WITHIN_MS &&
    canonicalJson(ours.slice(0, theirs.length)) === canonicalJson(theirs)
  );
}

/**
 * The records to write so that `here` gains `incoming`. A copy that has got further replaces the
 * other, and two that went different ways are both kept.
 */
export function newTournaments(here: unknown[], incoming: StoredTournament[]): StoredTournament[] {
  const taken = new Set(here.map((tournament) => Object(tournament).id));
  const known = new Map(
    here.filter(isValidTournament).map((tournament) => [tournament.id, tournament]),
  );
  const changed = new Map<number, StoredTournament>();
  for (const tournament of incoming) {
    const copies = Array.from(known.values());
    if (copies.some((copy) => continues(copy, tournament))) continue;
    let id = tournament.id;
    while (taken.has(id)) id++;
    const placed = {
      ...tournament,
      id: copies.find((copy) => continues(tournament, copy))?.id ?? id,
    };
    taken.add(placed.id);
    known.set(placed.id, placed);
    changed.set(placed.id, placed);
  }
  return Array.from(changed.values());
}
