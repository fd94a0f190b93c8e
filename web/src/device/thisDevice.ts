/** This page's one instance of each store, on the browser's own storage. */
import { localDate } from "../browser/localDate";
import { setResumable } from "../browser/resumable";
import { Database } from "./database";
import { GameStore } from "./gameStore";
import { ownMistakes } from "./learning";
import { Practice } from "./practice";
import { StoragePermission } from "./storagePermission";
import { TournamentStore } from "./tournamentStore";

const tabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("euchre solo") : null;

export const database = new Database("euchre");

export const tournamentStore = new TournamentStore(database);

export const practice = new Practice(database);

export const tellOtherTabs = () => tabs?.postMessage("written");

// This file's address is different in every release.
export const gameStore = new GameStore(database, import.meta.url, tellOtherTabs);

export const storagePermission = new StoragePermission(navigator.storage);

export function onWriteByAnotherTab(listener: () => void): () => void {
  tabs?.addEventListener("message", listener);
  return () => tabs?.removeEventListener("message", listener);
}

/** How many of the player's own mistakes are waiting to be tried again today. */
export const mistakesDue = async () =>
  ownMistakes(await practice.records(), localDate(Date.now())).due.length;

/** Makes the home page's offer agree with what Continue would open. */
export async function checkResumableGame(): Promise<void> {
  const game = await gameStore.current();
  const score = game?.state?.view?.table?.score;
  if (!game || game.state?.summary) setResumable({ soloScore: "" });
  else if (Array.isArray(score)) setResumable({ soloScore: score.join("–") });
}

/** The solo games that this device has finished, newest first. It never rejects. */
export const listFinishedGames = () => gameStore.finished();
