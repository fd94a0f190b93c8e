import type { Visit } from "../browser/navigation";
import { navigate } from "../browser/router";
import type { Level } from "../protocol/types";

/** A game to review. It lives in the browser's history entry, so a reload finds it again. */
export interface GameToReview {
  /** The text of an EGN record, the bytes of a file that should hold one, or a large match. */
  egn: string | ArrayBuffer | Blob;
  /** Whose play to grade. Without one, that of whoever saved the record. */
  seat?: number | null;
  /**
   * It is the player's own game, so its grade is kept. `id` is that of the device's record of it.
   * A room's game says its own.
   */
  own?: { id?: string; opponents?: Level; partner?: Level };
  /** The path that Back leads to. */
  backTo: string;
  /** Tells this review's bookmark from another's. */
  openedAt?: number;
}

/** The latest match that was too large for a history entry. A reload loses it. */
let largeMatch: GameToReview | undefined;

/** Navigates to a game's review. A room passes its own `path`, so that it keeps its socket. */
export function openReview(game: GameToReview, path = "/review"): void {
  const review = { ...game, openedAt: Date.now() };
  if (game.egn instanceof Blob) largeMatch = review;
  navigate(path, { state: review === largeMatch ? { largeMatch: review.openedAt } : { review } });
}

/** The game that a visit was opened to review, if any. */
export const gameToReview = ({ state }: Visit) =>
  largeMatch && state.largeMatch === largeMatch.openedAt
    ? largeMatch
    : (state.review as GameToReview | undefined);
