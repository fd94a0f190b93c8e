import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Notice } from "../../components/Notice";
import { TvFrame } from "../../components/TvFrame";
import { useTitle } from "../../components/useTitle";
import type { HallView, RoomInfo, TournamentView } from "../../protocol/types";
import { hallText as text } from "../../text/hall";
import { standingsText, tournamentText } from "../../text/tournament";
import { Invite, shortAddress } from "../room/Invite";
import { Gathering } from "./Gathering";
import styles from "./HallScreen.module.css";
import { type Hall, type HallProps, type Keeper, type SheetName, send } from "./hall";
import { HallSheet } from "./host/HallSheet";
import { keyNotedFor } from "./host/HostKey";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { Tables } from "./Tables";
import { useTurningPages } from "./useTurningPages";

/** So few tables leave more room for the standings. */
const FEW = 23;

interface Props {
  view: TournamentView;
  keeper: Keeper;
  info?: RoomInfo;
  outage?: string | null;
  /** What stands in the header where the code would. */
  aside?: ComponentChildren;
}

/** A tournament's big screen, which is also where its host runs it. */
export function HallScreen({ view, keeper, info, outage, aside }: Props) {
  const [sheet, open] = useState<SheetName>();
  const { night, entry } = view;
  const isHost = entry.is_host;
  const hall: Hall = { ...(view.hall as HallView), ...keeper, night, entry, isHost, info, open };
  const title = {
    lobby: tournamentText.title,
    playing: tournamentText.round(night),
    finished: text.results,
  }[night.stage];
  useTitle(title);
  return (
    <TvFrame class={styles.frame}>
      <main
        class={styles.hall}
        data-stage={night.stage}
        data-phase={night.stage === "lobby" ? "lobby" : undefined}
      >
        <header class={styles.header}>
          <Button icon="menu" label={text.menu} onClick={() => open("menu")} />
          <h1>{title}</h1>
          {aside}
          {info && night.stage === "playing" && <WayIn info={info} />}
        </header>
        {night.stage === "lobby" ? (
          <div class={classes(styles.body, info && styles.withInvite)}>
            {info && <Invite info={info} forCrowd class={styles.invite} />}
            <Gathering hall={hall} />
          </div>
        ) : (
          <Scores hall={hall} />
        )}
        <footer class={styles.footer}>
          <div>{outage ? <Notice icon="wifi">{outage}</Notice> : <Status hall={hall} />}</div>
          <div class={styles.controls}>
            <Controls hall={hall} />
          </div>
        </footer>
      </main>
      {sheet && <HallSheet hall={hall} name={sheet} />}
    </TvFrame>
  );
}

function WayIn({ info: { code, join_url: url } }: { info: RoomInfo }) {
  return (
    <p class={styles.wayIn}>
      {url && <span class="soft">{text.joinAt(shortAddress(url, "/join"))}</span>}{" "}
      <b translate={false} data-room-code={code}>
        {code}
      </b>
    </p>
  );
}

function Scores({ hall }: HallProps) {
  const { night, rounds } = hall;
  const round = rounds[rounds.length - 1];
  return (
    <div
      class={classes(
        styles.body,
        night.standings.length <= FEW ? styles.fewTables : styles.withStandings,
      )}
    >
      {night.stage === "playing" && round ? (
        <Tables hall={hall} round={round} fill />
      ) : (
        <Podium night={night} />
      )}
      <section
        class={classes(styles.standings, "panel")}
        aria-label={standingsText.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        ref={useTurningPages()}
      >
        <Standings night={night} />
      </section>
    </div>
  );
}

const awaitsPaperScore = ({ night, rounds }: Hall) =>
  night.stage === "playing" &&
  rounds[rounds.length - 1]?.matches.some(({ score, on_phones }) => !score && !on_phones);

/** The one thing that most needs saying. */
function Status({ hall }: HallProps) {
  const { night, isHost, info } = hall;
  const keyIsNoted = useStore(keyNotedFor) === info?.id;
  const [claim] = hall.claims;
  if (claim && isHost) {
    const answer = (label: string, approve: boolean) => (
      <Button onClick={() => send(hall, { type: "answer_claim", claim: claim.id, approve })}>
        {label}
      </Button>
    );
    return (
      <Notice
        key={claim.id}
        icon="phone"
        action={
          <>
            {answer(text.yes, true)}
            {answer(text.no, false)}
          </>
        }
      >
        {text.claim(claim.name, hall.claims.length - 1)}
      </Notice>
    );
  }
  const matches = hall.rounds[hall.rounds.length - 1]?.matches;
  const damaged = matches?.find((match) => match.damaged && !match.score);
  if (damaged && isHost) return <Notice kind="error">{text.damaged(damaged.table)}</Notice>;
  if (night.stage === "lobby" && isHost && info && !keyIsNoted) {
    return (
      <Notice
        icon="lock"
        action={<Button onClick={() => hall.open("hostKey")}>{text.showKey}</Button>}
      >
        {text.noteKey}
      </Notice>
    );
  }
  const correction = night.corrections[night.corrections.length - 1];
  const idle = night.stage !== "finished" && !night.still_playing.length;
  return (
    <div role="status">
      <p>
        {night.stage === "playing" && tournamentText.stillPlaying(night)} {idle && hall.obstacle}
        {isHost && awaitsPaperScore(hall) && <span class="soft">{text.tapToScore}</span>}
      </p>
      {correction && (
        <p class={classes(styles.correction, "soft")}>
          {text.corrected} {standingsText.correction(correction)}
        </p>
      )}
    </div>
  );
}

function Controls({ hall }: HallProps) {
  const { night, open } = hall;
  const opener = (sheet: SheetName) => (
    <Button onClick={() => open(sheet)}>{text.sheets[sheet]}</Button>
  );
  if (!hall.isHost) return opener("takeControl");
  if (night.stage === "finished") return opener("papers");
  const isLast = night.stage === "playing" && night.round >= night.rounds;
  return (
    <>
      {opener(night.stage === "lobby" ? "names" : "people")}
      <Button
        key={night.round_id}
        kind="primary"
        data-testid={night.stage === "lobby" ? "start" : "next-round"}
        disabled={night.still_playing.length > 0 || (!isLast && hall.obstacle !== null)}
        onClick={() =>
          send(hall, { type: isLast ? "finish" : "start_round", round: night.round_id })
        }
      >
        {isLast ? text.finish : text.start(night.round + 1)}
      </Button>
    </>
  );
}
