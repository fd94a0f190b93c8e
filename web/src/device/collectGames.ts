/** This page's one `GameCollector`. The device's database is loaded only once a game arrives. */

import { persisted } from "../browser/persisted";
import { askForGames } from "../transport/person";
import { GameCollector } from "./gameCollector";

const collector = new GameCollector({
  ask: (after) => askForGames({ after }),
  keep: async (games) => (await import("./thisDevice")).keepSharedGames(games),
  cursor: persisted("collected", 1, (found) => (typeof found === "string" ? found : "")),
  later: (work, delayMs) => setTimeout(work, delayMs),
});

export const collectGames = () => collector.collect();
