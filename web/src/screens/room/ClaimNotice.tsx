import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import type { ClaimsView, ClaimView } from "../../protocol/types";
import { claimText as text } from "../../text/claims";
import { connectionText } from "../../text/room";
import type { RoomConnection } from "../../transport/connection";
import { sendOrExplain } from "./room";
import { withdrawn } from "./useNews";

interface Props {
  connection: RoomConnection;
  claims: ClaimsView;
  /** The viewer's own entry, if they have one. */
  me: number | null;
}

const iconFor = ({ wish }: ClaimView) => (wish === "to_control" ? "tv" : "phone");

/** The first request that this viewer may approve, or else their own while it waits. */
export function ClaimNotice({ connection, claims: { own, to_answer, waits_for }, me }: Props) {
  const answer = ({ id }: ClaimView, approve: boolean) =>
    sendOrExplain(connection, { type: "answer", request: id, approve });
  const [asked] = to_answer;
  if (asked) {
    const answers = (
      <>
        <Button onClick={() => answer(asked, true)}>{text.yes}</Button>
        <Button onClick={() => answer(asked, false)}>{text.no}</Button>
      </>
    );
    return (
      <Notice key={asked.id} icon={iconFor(asked)} action={answers}>
        {text.question(asked, asked.person === me) + text.more(to_answer.length - 1)}
      </Notice>
    );
  }
  if (!own) return null;
  const withdraw = () => {
    withdrawn.add(own.id);
    answer(own, false);
  };
  const waysOut = (
    <>
      {waits_for === "nobody" && me === null && own.wish === "to_be" && (
        <Button to="/host">{connectionText.newRoom}</Button>
      )}
      <Button onClick={withdraw}>{text.cancel}</Button>
    </>
  );
  return (
    <Notice key={own.id} icon={iconFor(own)} action={waysOut}>
      {text.waiting(own, waits_for)}
    </Notice>
  );
}
