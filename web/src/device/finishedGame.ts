/** A record of the device's history. It is a stored format, upgraded on read and never rewritten. */
import { latestVersion, type Upgrade, upgraded } from "../browser/persisted";
import type {
  DealtCount,
  GameFacts,
  GameSummary,
  Level,
  SeatSummary,
  SoloSave,
} from "../protocol/types";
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

export const PLACES = ["solo", "room", "tournament"] as const;
export type Place = (typeof PLACES)[number];

/** A game from a room or a tournament, as one of its players had it. */
export interface SharedGame extends SeatSummary {
  gameId: string;
  finishedAt: number;
  place: Exclude<Place, "solo">;
  egn: string;
  names: string[];
  opponents: Level | null;
  partner: Level | null;
}

export interface FinishedGame extends Omit<SeatSummary, "facts"> {
  version: number;
  /** Its key on this device. */
  id: string;
  /** The same on every device. Two records share it if two devices finished it differently. */
  gameId: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  place: Place;
  egn: string;
  /** By seat, in a room or a tournament. */
  names?: string[];
  /** The bots' levels. Null where people played. */
  opponents: Level | null;
  partner: Level | null;
  assisted: boolean;
  /** Only a solo game has one, and the first release kept only the EGN. */
  save: SoloSave | null;
  facts: Partial<Record<CountedFact, number>> & { dealt: Partial<GameFacts["dealt"]> };
}

/** A valid record of any version. */
export type HistoryRecord = Partial<FinishedGame> & { id: string };

const UPGRADES: Upgrade<HistoryRecord>[] = [
  (first) => ({ ...first, version: 2, gameId: first.id, save: null }),
  (second) => ({ ...second, version: 3, place: "solo" }),
];

export function finishedGame(
  gameId: string,
  summary: GameSummary,
  save: SoloSave,
  finishedAt: number,
): FinishedGame {
  const version = latestVersion(UPGRADES);
  return { ...summary, version, id: gameId, gameId, finishedAt, save, place: "solo" };
}

export function sharedGame(game: SharedGame): FinishedGame {
  const version = latestVersion(UPGRADES);
  return { assisted: false, ...game, version, id: partId(game), save: null };
}

/** Names a player's part in a game from a room or a tournament. */
export const sharedPartId = (gameId: string, seat: number) => `${gameId}~seat${seat}`;

/**
 * Names a player's part in a game, the same on every device and whatever its text. Two devices may
 * finish a solo game differently, so its date tells the endings apart.
 */
export const partId = (game: Pick<FinishedGame, "gameId" | "place" | "seat" | "finishedAt">) =>
  game.place === "solo"
    ? `${game.gameId}~${game.finishedAt}`
    : sharedPartId(game.gameId, game.seat);

/** A finished game without its cards, which is all that a list or a total needs. */
export interface ListedGame extends Omit<FinishedGame, "egn" | "save"> {
  part: string;
}

export function listedGame(record: HistoryRecord): ListedGame {
  const { egn: _egn, save: _save, ...listed } = readRecord(record);
  return { ...listed, part: partId(listed) };
}

/**
 * The games that count, the newest first. Two people who were later linked may each have a part in
 * one game, and only the first seat's counts.
 */
export function countedGames(games: ListedGame[]): ListedGame[] {
  const counted = new Map<string, ListedGame>();
  for (const game of games) {
    const key = game.place === "solo" ? game.id : game.gameId;
    const other = counted.get(key);
    if (!other || game.seat < other.seat) counted.set(key, game);
  }
  return Array.from(counted.values()).sort((one, other) => other.finishedAt - one.finishedAt);
}

export const readRecord = (record: HistoryRecord) =>
  upgraded(record, record.version ?? 1, UPGRADES) as FinishedGame;

const LATEST_DATE = 8.64e15;
const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isDealtCount = (dealt?: DealtCount) =>
  [dealt?.count, dealt?.fair_mean, dealt?.fair_variance].every(isAmount);
const isSave = (save?: SoloSave) =>
  Array.isArray(save?.deals) && Array.isArray(save.actions) && save.actions.every(Array.isArray);
const isNames = (names: string[]) =>
  Array.isArray(names) && names.every((name) => typeof name === "string");

export function isValidGame(found: unknown): found is HistoryRecord {
  const game = readRecord(Object(found));
  return (
    [game.id, game.gameId, game.egn].every((text) => typeof text === "string") &&
    [game.won, game.assisted].every((flag) => typeof flag === "boolean") &&
    PLACES.includes(game.place) &&
    [game.opponents, game.partner].every((level) =>
      level === null ? game.place !== "solo" : LEVELS.includes(level),
    ) &&
    (game.names === undefined || isNames(game.names)) &&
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
function samePlay(one: FinishedGame, other: FinishedGame): boolean {
  if (one.place !== "solo") return partId(one) === partId(other);
  return one.save && other.save
    ? progress(one.save, other.save) === "level"
    : playIn(one.egn) === playIn(other.egn);
}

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
    const wanted = game.place === "solo" ? game.gameId : partId(game);
    let id = wanted;
    for (let ending = 2; keys.has(id); ending++) id = `${wanted}~${ending}`;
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
