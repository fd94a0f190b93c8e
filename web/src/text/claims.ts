/** The words for coming back on a new device, which rooms and tournaments share. */
import type { ClaimsView, ClaimView } from "../protocol/types";
import { isolated } from "./people";

export const pickerText = {
  title: "Who are you?",
  open: "I have joined before",
  iAm: (name: string) => `I am ${isolated(name)}`,
  onANewPhone: "Back on a new phone?",
  detail: "Pick your name. Somebody else confirms that it is you, and you get your place back.",
  isThisYou: "Is this you?",
  namesake: (name: string) => `Somebody called ${isolated(name)} is on the list already.`,
  somebodyElse: "No, I am somebody else",
};

export const claimText = {
  /** Who asks and for what. `isYou` says that the request is about the reader. */
  question({ id, wish, name, asker }: ClaimView, isYou: boolean): string {
    if (wish === "to_control") return "Let another big screen run the room?";
    const [owner, who] = [isolated(name ?? ""), asker && isolated(asker)];
    const place = isYou ? "your place" : `${owner}’s place`;
    if (wish === "to_replace") return `Let ${who} play in ${place}?`;
    const claimed = isYou ? "you" : owner;
    return who
      ? `${who} asks to be ${claimed}. Give them ${place}, and merge the two entries?`
      : `A new phone (request ${id}) asks to be ${claimed}. Give it ${place}?`;
  },
  more: (many: number) => (many ? ` ${many} more to answer.` : ""),
  yes: "Yes",
  no: "No",
  waiting({ id, wish, name }: ClaimView, waitsFor: ClaimsView["waits_for"]): string {
    if (waitsFor === "nobody") {
      return "Nobody is here to approve this. Wait for another player, or use your old browser.";
    }
    if (wish === "to_control") return "Asking the players to let this screen run the room…";
    const owner = isolated(name ?? "");
    if (wish === "to_replace") return `Asking to play in ${owner}’s place…`;
    return waitsFor === "old_phone"
      ? `Asking your other phone about request ${id}. If it is off, the others are asked soon…`
      : `Asking whether you are ${owner}. Yours is request ${id}.`;
  },
  cancel: "Cancel",
};

export const mergeText = {
  open: "Merge two entries",
  first: "Somebody is on the list twice. Which name do they keep?",
  second: (kept: string) => `Which other entry is also ${isolated(kept)}?`,
  question: (gone: string, kept: string) =>
    `The results of ${isolated(gone)} become those of ${isolated(kept)}, and one entry is left. ` +
    "This cannot be undone. If either is yours, somebody else must approve.",
  back: "Back",
  agree: "Merge",
};
