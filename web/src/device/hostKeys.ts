import { persisted } from "../browser/persisted";

/** None is mistaken for a digit. */
const LETTERS = "BCDFGHJKLMNPRSTVWXZ";
const LENGTH = 16;

interface KeptKey {
  key: string;
  /** Which of its tournament's keys it is, from 1. */
  number: number;
}

/** The host keys that were made or typed on this device, by tournament. A server has only hashes. */
export const hostKeys = persisted("host-keys", 1, (found) => ({
  ...(found as Record<string, KeptKey | undefined>),
}));

/** The key of a tournament that has had so many, if this device knows the latest. */
export function workingKey(tournament: string, keysMade: number): string | null {
  const kept = hostKeys.value[tournament];
  return kept?.number === keysMade && typeof kept.key === "string" ? kept.key : null;
}

export function keepKey(tournament: string, key: string, number: number): void {
  hostKeys.set({ ...hostKeys.value, [tournament]: { key, number } });
}

export function newKey(): string {
  const draws = crypto.getRandomValues(new Uint32Array(LENGTH));
  return Array.from(draws, (draw) => LETTERS[draw % LETTERS.length]).join("");
}

/** In capitals and in fours, however it was typed. */
export const writtenKey = (key: string) =>
  key
    .toUpperCase()
    .replace(/[^A-Z]/g, "")
    .replace(/.{4}(?=.)/g, "$&-");
