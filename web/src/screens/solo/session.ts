/** The page's one solo session. It outlives the screen, as a game that could not be saved must. */

import { setResumable } from "../../browser/resumable";
import { toast } from "../../components/Toast";
import { resetOptions, setup, tempo } from "../../device/preferences";
import { SoloSession } from "../../device/soloSession";
import { gameStore, historyChanged } from "../../device/thisDevice";
import { askSolo } from "../../offline/core";
import { holdUpdates } from "../../offline/thisPage";
import { gradeInBackground } from "../review/ownGrades";

export const session = new SoloSession({
  store: gameStore,
  ask: askSolo,
  preferences: { setup, tempo, resetOptions },
  tell: toast,
  pause: (delay) => new Promise((resolve) => setTimeout(resolve, delay)),
  now: Date.now,
});

gradeInBackground();

let lastDecided: string | undefined;

session.shown.subscribe(({ game, unsaved }) => {
  holdUpdates(unsaved);
  if (!game) return;
  const { summary, view, decided } = game.state;
  if (decided && game.id !== lastDecided) {
    lastDecided = game.id;
    historyChanged();
  }
  setResumable({ soloScore: summary ? "" : view.table.score.join("–") });
});
