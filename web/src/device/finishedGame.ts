/** A record of the device's history. It is a stored format, upgraded on read and never rewritten. */
import { latestVersion, type Upgrade, upgraded } from "../browser/persisted";
import type { DealtCount, GameFacts, GameSummary, SoloSave } from "../protocol/types";
import { LEVELS } from "../protocol/values";
import { canonicalJson } from "./checksum";

/** What every release has counted. Never add to these two: older games lack any later fact. */
const FIRST_FACTS = [
  "hands",
  "calls",
  "calls_euchred",
  "marches",
  "loners",
  "loners_made",
  "defences",
  "euchres",
] as const;
const FIRST_KINDS = ["jacks", "aces", "upcard_trumps", "nines_and_tens"] as const;

export type CountedFact = Exclude<keyof GameFacts, "dealt">;

export interface FinishedGame extends Omit<GameSummary, "facts"> {
  version: number;
  /** Its key on this device. */
  id: string;
  /** The same on every device. Two records share it if two devices finished it differently. */
  gameId: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  /** The first release kept only the EGN. */
  save: SoloSave | null;
  facts: Partial<Record<CountedFact, number>> & { dealt: Partial<GameFacts["dealt"]> };
}

/** A valid record of any version. */
export type HistoryRecord = Partial<FinishedGame> & { id: string };

const UPGRADES: Upgrade<HistoryRecord>[] = [
  (first) => ({ ...first, version: 2, gameId: first.id, save: null }),
];

export function finishedGame(
  gameId: string,
  summary: GameSummary,
  save: SoloSave,
  finishedAt: number,
): FinishedGame {
  return { ...summary, version: latestVersion(UPGRADES), id: gameId, gameId, finishedAt, save };
}

export const readRecord = (record: HistoryRecord) =>
  upgraded(record, record.version ?? 1, UPGRADES) as FinishedGame;

const LATEST_DATE = 8.64e15;
const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isDealtCount = (dealt?: DealtCount) =>
  [dealt?.count, dealt?.fair_mean, dealt?.fair_variance].every(isAmount);
const isSave = (save?: SoloSave) =>
  Array.isArray(save?.deals) && Array.isArray(save.actions) && save.actions.every(Array.isArray);

export function isValidGame(found: unknown): found is HistoryRecord {
  const game = readRecord(Object(found));
  return (
    [game.id, game.gameId, game.egn].every((text) => typeof text === "string") &&
    [game.won, game.assisted].every((flag) => typeof flag === "boolean") &&
    [game.opponents, game.partner].every((level) => LEVELS.includes(level)) &&
    [game.finishedAt, game.seat, game.score?.[0], game.score?.[1]].every(isAmount) &&
    game.finishedAt <= LATEST_DATE &&
    (game.save === null || isSave(game.save)) &&
    FIRST_FACTS.every((fact) => isAmount(game.facts?.[fact])) &&
    FIRST_KINDS.every((kind) => isDealtCount(game.facts?.dealt?.[kind]))
  );
}

/** The cards and moves of an EGN record, whatever its layout, its metadata and its keys' order. */
function playIn(egn: string): string {
  try {
    const deals: Record<string, unknown>[] = JSON.parse(egn).deals;
    return canonicalJson(deals.map(({ initialState, phases }) => [initialState, phases]));
  } catch {
    return egn;
  }
}

/**
 * Whether two records have the same cards and moves. Releases may write one game's EGN differently.
 */
const samePlay = (one: FinishedGame, other: FinishedGame) =>
  one.save && other.save
    ? progress(one.save, other.save) === "level"
    : playIn(one.egn) === playIn(other.egn);

/** Those of `incoming` that are not `here`, each under a key that no record here has. */
export function newRecords(here: unknown[], incoming: HistoryRecord[]): HistoryRecord[] {
  const keys = new Set(here.map((record) => Object(record).id));
  const endings = new Map<string, FinishedGame[]>();
  const note = (game: FinishedGame) =>
    endings.set(game.gameId, [...(endings.get(game.gameId) ?? []), game]);
  here.filter(isValidGame).map(readRecord).forEach(note);

  const added: HistoryRecord[] = [];
  for (const record of incoming) {
    const game = readRecord(record);
    if (endings.get(game.gameId)?.some((known) => samePlay(known, game))) continue;
    let id = game.gameId;
    for (let ending = 2; keys.has(id); ending++) id = `${game.gameId}~${ending}`;
    keys.add(id);
    note(game);
    added.push(id === record.id ? record : { ...game, id });
  }
  return added;
}

/** How far one save of a game has got beside another. */
export type Progress = "level" | "ahead" | "behind" | "forked";

/** Each hand's cards and then its moves. The cards of a hand that was undone do not count. */
const story = ({ deals, actions }: SoloSave) =>
  actions.map((moves, hand) => `${[deals[hand], ...moves]},`).join("");

export function progress(save: SoloSave, beside: SoloSave): Progress {
  const [one, other] = [story(save), story(beside)];
  if (one === other) return "level";
  if (one.startsWith(other)) return "ahead";
  return other.startsWith(one) ? "behind" : "forked";
}
