/** Opening and saving the files that hold a game (EGN) or a match (EMN). */

import { localDate } from "../../browser/localDate";
import { readText } from "../../browser/readText";
import { saveFile } from "../../browser/sharing";
import { consult } from "../../coach/consult";
import type { GameToReview } from "../../coach/openReview";
import { Refusal } from "../../offline/askServer";
import type { CoachMatchReply } from "../../protocol/types";
import { libraryText } from "../../text/review";
import { listMatch } from "./largeMatch";

type Egn = GameToReview["egn"];

/** The largest record of one game. Only a match may be larger. */
export const MAX_EGN_BYTES = 5 * 1024 * 1024;

/** A larger match is listed on this device: as a JSON string it may not fit in one request. */
export const LARGE_MATCH_BYTES = 3 * 1024 * 1024;

/** The largest match, as on the command line. It holds the most that a tournament can write. */
export const MAX_MATCH_BYTES = 256 * 1024 * 1024;

/** Has the coach read a record, or list a match's games. */
export async function openFile(egn: Egn, signal: AbortSignal) {
  const text = typeof egn === "string" ? egn : await readText(egn);
  if (!(egn instanceof Blob)) return consult({ type: "open", text }, signal);
  const list = (outline: string) =>
    consult({ type: "open", text: outline }, signal) as Promise<CoachMatchReply>;
  return listMatch(text, list).catch((error) => {
    throw error instanceof SyntaxError ? new Refusal(libraryText.damagedMatch) : error;
  });
}

export function saveEgn(egn: Egn, score: number[], time: number): void {
  saveFile(`euchre-${localDate(time)}-score-${score.join("-")}.egn`, egn);
}
