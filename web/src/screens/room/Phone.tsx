import type { ScreenProps } from "../../browser/router";
import { HintButton, HintPanel } from "../../coach/HintButton";
import { useHint } from "../../coach/useHint";
import { Button } from "../../components/Button";
import { lazy } from "../../components/lazy";
import { Name } from "../../components/Name";
import { arrivalOf } from "../../table/Clock";
import { HandScreen } from "../../table/HandScreen";
import { lobbyText, menuText as text } from "../../text/room";
import { InRoom } from "./InRoom";
import { Menu, Rematch } from "./Menu";
import { PhoneLobby } from "./PhoneLobby";
import { RoomNotice } from "./RoomNotice";
import type { RoomProps } from "./room";
import styles from "./room.module.css";
import { inGame, inLine, ready } from "./seating";
import { useReview } from "./useReview";
import { Welcome } from "./Welcome";

const Tournament = lazy(async () => (await import("../tournament/OnPhone")).OnPhone);

/** One guest's own screen, from giving a name to the last rematch. */
export default function Phone({ params }: ScreenProps) {
  return (
    <InRoom code={params.code} as="phone" Tournament={Tournament}>
      {(room) => (room.you.member === null ? <Welcome room={room} /> : <Guest room={room} />)}
    </InRoom>
  );
}

function Guest({ room }: RoomProps) {
  const { table } = room;
  const hint = useHint(room.you.position);
  const review = useReview(room);
  // The clock runs on while a review hides the table.
  arrivalOf(table);
  if (review.page) return review.page;

  const reviewLast = table.games_played > 0 && (() => review.open("last"));
  if (table.phase === "lobby") {
    return (
      <PhoneLobby room={room}>
        {reviewLast && <Button icon="graph" label={text.reviewLast} onClick={reviewLast} />}
      </PhoneLobby>
    );
  }

  const next = ready(table)[0] ?? inLine(table)[0];
  const menu = (close: () => void) => (
    <Menu room={room} close={close}>
      {inGame(table) && table.hand && (table.hand.number > 1 || table.hand.result) && (
        <Button icon="graph" onClick={() => review.open("current")}>
          {text.reviewHands}
        </Button>
      )}
      {reviewLast && (
        <Button icon="history" onClick={reviewLast}>
          {text.reviewLast}
        </Button>
      )}
    </Menu>
  );
  return (
    <HandScreen
      view={room}
      onAction={(action, step) => room.send({ type: "act", step, action })}
      banner={
        <>
          <RoomNotice room={room} />
          {table.hints && <HintPanel hint={hint} />}
        </>
      }
      status={
        next && (
          <p class={styles.next}>
            {lobbyText.nextInShort} <Name name={next.name} among={[]} />{" "}
            {next.away && lobbyText.awayInShort}
          </p>
        )
      }
      toolbar={
        <>
          <Button icon="talk" label={text.talk} onClick={() => room.open("talk")} />
          {table.hints && room.you.seat !== null && <HintButton hint={hint} />}
        </>
      }
      hint={hint.action}
      menu={menu}
      gameOverActions={
        <Rematch room={room}>
          <Button onClick={() => review.open("last")}>{text.review}</Button>
        </Rematch>
      }
    />
  );
}
