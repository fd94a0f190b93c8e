/** Who a review calls "you", and who by name. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameToReview } from "../../coach/openReview";
import type { CoachOpenReply } from "../../protocol/types";

/** The reader's own seat, if they played. A solo game's file calls its player "You". */
export function ownSeat({ names }: CoachOpenReply, { own, seat }: GameToReview): number | null {
  const found = own && seat != null ? seat : names.indexOf("You");
  return found < 0 ? null : found;
}

/** By seat: the player's name, or null for the reader. */
export const OtherPlayers = createContext<(string | null)[]>([]);

export const useOtherPlayer = (seat: number) => useContext(OtherPlayers)[seat] ?? null;
