import { useEffect, useState } from "preact/hooks";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { gameToReview, openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { Notice } from "../../components/Notice";
import { toast } from "../../components/Toast";
import type { GetRecord } from "../../protocol/types";
import { common } from "../../text/common";
import { noticeText as text } from "../../text/room";
import type { Review } from "../review/Review";
import { RoomNotice } from "./RoomNotice";
import type { Room } from "./room";
import styles from "./room.module.css";
import { TurnClock } from "./TurnClock";

/** Shows a review in place of the table. The socket stays open, so the player is never away. */
export function useReview(room: Room) {
  const visit = useStore(router.visit);
  const record = gameToReview(visit);
  const [code, setCode] = useState<{ Review: typeof Review }>();
  const close = () => router.backTo(visit.path);

  useEffect(() => {
    if (!record) return;
    import("../review/Review").then(setCode, () => {
      toast(`${common.unreachable.title}. ${common.unreachable.detail}`);
      if (gameToReview(router.visit.value) === record) close();
    });
  }, [record]);

  async function open(game: GetRecord["game"]) {
    const reply = await room.connection.getRecord(game);
    if (router.visit.value !== visit) return; // They have left, or an earlier tap has opened it.
    if (reply.type === "refused") toast(reply.message);
    else openReview({ egn: reply.egn, seat: reply.seat, own: {}, backTo: visit.path }, visit.path);
  }

  if (!record) return { page: null, open };
  if (!code) return { page: <Message title={common.loading} busy />, open };
  const myTurn = room.you.seat !== null && room.table.hand?.turn === room.you.seat;
  const prompt = myTurn ? (
    <Notice icon="play" action={<Button onClick={close}>{text.backToTable}</Button>}>
      {text.yourTurn}
    </Notice>
  ) : (
    <RoomNotice room={room} />
  );
  const notice = room.table.clock ? (
    <div class={styles.besideClock}>
      {prompt}
      <TurnClock room={room} />
    </div>
  ) : (
    prompt
  );
  return { page: <code.Review key={record.openedAt} record={record} notice={notice} />, open };
}
