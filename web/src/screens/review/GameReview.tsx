import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { consult } from "../../coach/consult";
import type { GameToReview } from "../../coach/openReview";
import { Choice } from "../../components/Choice";
import { Notice } from "../../components/Notice";
import type { CoachOpenReply } from "../../protocol/types";
import { isolated } from "../../text/people";
import { reviewText as text } from "../../text/review";
import { Bookmark } from "./bookmark";
import { ChallengeAFriend } from "./ChallengeAFriend";
import { ChancesGraph } from "./ChancesGraph";
import type { Graded, Place } from "./decisions";
import styles from "./GameReview.module.css";
import { Grader } from "./grader";
import { HandList } from "./HandList";
import { Moments } from "./Moments";
import { knownGrades, useOwnGrade } from "./ownGrades";
import { Progress } from "./Progress";
import { OtherPlayers, ownSeat } from "./players";
import { Replay } from "./Replay";
import { Scoreboard } from "./Scoreboard";
import { Summary } from "./Summary";
import { TryAgain } from "./TryAgain";

/** The review of one game: its score, graph, grades and replay. */
export function GameReview({ game, record }: { game: CoachOpenReply; record: GameToReview }) {
  const firstSeat = record.seat ?? game.seat ?? game.gradable_seats[0] ?? 0;
  const [bookmark] = useState(() => new Bookmark(() => sessionStorage, record.openedAt, firstSeat));
  const { seat, place, revealed } = useStore(bookmark.position);
  const side = game.seats[seat]?.side ?? 0;
  const own = ownSeat(game, record);
  const others = game.names.map((name, one) => (one === own ? null : isolated(name)));
  const [grader] = useState(() => new Grader(game, seat, consult, knownGrades, others));
  const grading = useStore(grader.grading);
  const [retrying, setRetrying] = useState<Graded | null>(null);
  const replay = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    grader.start();
    return () => grader.close();
  }, [grader]);

  useOwnGrade(game, record, seat, grading);

  const flagged = grading.graded.filter((one) => one.seat === seat && one.grade.flagged);
  const reveal = ({ id }: Graded) => bookmark.move({ revealed: [...revealed, id] });
  const moveTo = (wanted: Place) => bookmark.move({ place: wanted });
  const show = (wanted: Place) => {
    moveTo(wanted);
    replay.current?.focus({ preventScroll: true });
    // Beside the rest, the replay is always in sight. On a phone it is further down.
    if (replay.current && getComputedStyle(replay.current).position !== "sticky") {
      replay.current.scrollIntoView();
    }
  };
  const changeSeat = (chosen: number) => {
    bookmark.move({ seat: chosen });
    grader.changeSeat(chosen);
  };
  const players = game.names.map((name, value) => ({
    value,
    label: <bdi class={styles.player}>{name}</bdi>,
  }));

  const page = (
    <div class={styles.layout} data-grading={grading.status}>
      <div class="stack">
        <Scoreboard game={game} side={side} />
        <Choice label={text.reviewAs} value={seat} choices={players} onChange={changeSeat} />
        <WhatIsGraded game={game} seat={seat} />
        <ChancesGraph
          game={game}
          side={side}
          hand={place.hand}
          flagged={flagged}
          onChoose={(hand) => moveTo({ hand, step: 0 })}
          onReplay={() => show({ hand: place.hand, step: 0 })}
        />
        {grading.total > 0 && (
          <Progress
            grading={grading}
            onCancel={() => grader.pause()}
            onResume={() => grader.start()}
          />
        )}
        {game.gradable_seats.includes(seat) && (
          <>
            <Summary
              seat={seat}
              grading={grading}
              everySeatKnown={game.gradable_seats.length === game.names.length}
              onGradeEveryone={() => grader.gradeEveryone()}
            />
            <Moments
              seat={seat}
              flagged={flagged}
              grading={grading}
              revealed={revealed}
              onRetry={setRetrying}
              onShow={show}
            />
          </>
        )}
      </div>
      <div class={styles.replay} tabIndex={-1} ref={replay}>
        <Replay
          game={game}
          seat={seat}
          place={place}
          graded={grading.graded}
          revealed={revealed}
          onMove={moveTo}
          onRetry={setRetrying}
          onReveal={reveal}
        />
      </div>
      <div class="stack">
        <HandList game={game} side={side} current={place.hand} flagged={flagged} onShow={show} />
        <ChallengeAFriend game={game} seat={own ?? seat} hand={place.hand} bots={record.own} />
      </div>
      {retrying && (
        <TryAgain
          game={game}
          decision={retrying}
          onReveal={() => reveal(retrying)}
          onClose={() => setRetrying(null)}
        />
      )}
    </div>
  );
  return <OtherPlayers.Provider value={others}>{page}</OtherPlayers.Provider>;
}

/** Says so if some of a seat's choices cannot be graded as its player's. */
function WhatIsGraded({ game, seat }: { game: CoachOpenReply; seat: number }) {
  const othersChose = game.hands.some(({ frames }) =>
    frames.some(({ view, moved_by, legal }) => moved_by && view.turn === seat && legal.length > 1),
  );
  const { all, most, some } = text.othersPlayed;
  if (!game.gradable_seats.includes(seat)) {
    return <Notice>{othersChose ? all : text.cardsUnknown}</Notice>;
  }
  // Only a room's finished game has an id. Solo's cards that play themselves need no remark.
  if (!othersChose || !game.id) return null;
  return <Notice>{game.counts_for.includes(seat) ? some : most}</Notice>;
}
