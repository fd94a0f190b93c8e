/** Keeps the grades of the player's own games, from their reviews and from the background. */

import { useEffect } from "preact/hooks";
import type { GameToReview } from "../../coach/openReview";
import { sharedPartId } from "../../device/finishedGame";
import { gradingLease } from "../../device/gradingLease";
import type { GameToGrade } from "../../device/ownGames";
import { gradeStore, historyChanged, historyChanges, ownGames } from "../../device/thisDevice";
import { inRoom, newInterpreter, python } from "../../offline/thisPage";
import type { CoachGradeReply, CoachOpenReply } from "../../protocol/types";
import { BackgroundGrader } from "./backgroundGrader";
import { gameGrade } from "./gameGrade";
import type { Grading } from "./grader";

/** Every grade since the page loaded, by decision, so that none is asked for twice. */
export const knownGrades = new Map<string, CoachGradeReply>();

let isReviewing = false;

const background = new BackgroundGrader({
  games: ownGames,
  grades: gradeStore,
  known: knownGrades,
  newInterpreter,
  // It waits for the page's own Python, so it is never the cause of a download.
  mayRun: () => python.state.value === "up" && !inRoom() && !isReviewing,
  lease: gradingLease,
  onGraded: historyChanged,
  pause: (delay) => new Promise((resolve) => setTimeout(resolve, delay)),
  now: Date.now,
});

export const backgroundFailed = background.failed;

/** Has any waiting games graded, as soon as this page can do so. */
export function gradeInBackground(): void {
  background.wake();
}

python.state.subscribe(gradeInBackground);
historyChanges.subscribe(gradeInBackground);

export const isOver = (game: CoachOpenReply) => game.winner !== null || game.drawn;

/** The game under review, if it is one that counts for the player. */
async function ownGame(
  game: CoachOpenReply,
  { own, egn, seat }: GameToReview,
): Promise<GameToGrade | undefined> {
  if (!own || typeof egn !== "string" || seat == null) return undefined;
  if (own.id) {
    const stored = await ownGames.toGrade(own.id);
    // Another device's ending of the same solo game may have its id.
    return stored?.egn === egn ? stored : undefined;
  }
  const { id, counts_for } = game;
  if (!id || !counts_for.includes(seat)) return undefined;
  return { part: sharedPartId(id, seat), finishedAt: Date.now(), seat, egn };
}

/** Keeps a review's grade of the player's own game. The background waits while a review grades. */
export function useOwnGrade(
  game: CoachOpenReply,
  record: GameToReview,
  seat: number,
  grading: Grading,
): void {
  const isComplete = seat === record.seat && grading.complete && isOver(game);
  const isWorking = grading.status === "running" || grading.status === "busy";
  useEffect(() => {
    if (!isComplete) return;
    const graded = grading.graded.filter((one) => one.seat === seat);
    ownGame(game, record).then(
      (own) => own && gradeStore.keep(gameGrade(own, graded, Date.now())).then(historyChanged),
    );
  }, [isComplete]);

  useEffect(() => {
    if (!isWorking) return;
    const note = (value: boolean) => {
      isReviewing = value;
      gradeInBackground();
    };
    note(true);
    return () => note(false);
  }, [isWorking]);
}
