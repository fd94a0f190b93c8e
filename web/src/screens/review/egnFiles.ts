import { localDate } from "../../browser/localDate";
import { saveFile } from "../../browser/saveFile";
import { consult } from "../../coach/consult";
import type { GameToReview } from "../../coach/openReview";
import { Refusal } from "../../coach/refusal";
import type { CoachMatchReply, CoachOpenRequest } from "../../protocol/types";
import { libraryText } from "../../text/review";
import { listMatch } from "./largeMatch";

type Egn = GameToReview["egn"];

/** The most that is sent to the coach at once. Only a match may be larger. */
export const MAX_EGN_BYTES = 5 * 1024 * 1024;

/** As on the command line. The largest that a tournament can write is within it. */
export const MAX_MATCH_BYTES = 256 * 1024 * 1024;

/** Has the coach read a record, or list a match's games. */
export async function openFile(egn: Egn, signal: AbortSignal) {
  if (!(egn instanceof Blob)) return consult(await openRequest(egn), signal);
  const list = (outline: string) =>
    consult({ type: "open", text: outline }, signal) as Promise<CoachMatchReply>;
  return listMatch(egn, list).catch((error) => {
    throw error instanceof SyntaxError ? new Refusal(libraryText.damagedMatch) : error;
  });
}

/** A file goes as its bytes: working out their encoding is the coach's job. */
function openRequest(egn: Egn): Promise<CoachOpenRequest> {
  if (typeof egn === "string") return Promise.resolve({ type: "open", text: egn });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ type: "open", base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([egn]));
  });
}

export function saveEgn(egn: Egn, score: number[], time: number): void {
  saveFile(`euchre-${localDate(time)}-score-${score.join("-")}.egn`, egn);
}
