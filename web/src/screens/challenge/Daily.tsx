import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayAfter, localDate, noonOf } from "../../browser/localDate";
import { href, router } from "../../browser/router";
import { canShare, shareLink } from "../../browser/sharing";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { toast } from "../../components/Toast";
import {
  challengeOf,
  type Learnt,
  ownMistakes,
  playedOnTheDay,
  streak,
} from "../../device/learning";
import { challengeText, netOf, dailyText as text } from "../../text/challenge";
import { shareText } from "../../text/common";
import { puzzleText } from "../../text/puzzles";
import { ChallengeTable } from "./ChallengeTable";
import { Cover } from "./Cover";
import styles from "./challenge.module.css";
import { usePractice, useTable } from "./useChallenge";

const DAYS_AT_A_TIME = 6;

const addressOf = (day: string) => `/daily?day=${day}`;

/** The day's challenge, by this device's own date. `?day=` is an earlier day's. */
export default function Daily() {
  const { asked, isAtTable, sit, leave } = useTable();
  const records = usePractice();
  const today = useToday();
  // A chat app may take the full stop after a link for part of it.
  const day = asked.get("day")?.slice(0, today.length) ?? today;
  const isADay = /^\d{4}-\d\d-\d\d$/.test(day) && localDate(noonOf(day).getTime()) === day;
  const problem = !isADay ? text.notADay : day > today && text.notYet;
  useResultAfterMidnight(isAtTable ? day : null, today);
  if (isAtTable && !problem)
    return <ChallengeTable key={day} name={day} cards={{ day }} onLeave={leave} />;

  const record = records && challengeOf(records, day);
  const days = records ? streak(records, today) : 0;
  const share = () => {
    if (!records || !record?.finished) return;
    const run = playedOnTheDay(records, day) ? streak(records, day) : 0;
    const line = text.line(day, record.finished.result, run);
    const url = location.origin + href(addressOf(day));
    const done = shareLink(url, line, `${line} ${url}`);
    if (!canShare) toast(done ? text.copied : shareText.notCopied(url));
  };
  return (
    <Page
      title={day === today || problem ? text.title : text.earlierTitle}
      back={asked.has("day") ? "/daily" : "/"}
    >
      {problem && <Notice kind="error">{problem}</Notice>}
      {records && !problem && (
        <Cover
          heading={text.day(day)}
          about={text.about}
          record={record}
          address={addressOf(day)}
          // With the day in its address, a game that runs past midnight stays the same game.
          onPlay={() => sit(addressOf(day))}
        >
          <Button kind="primary" icon="share" onClick={share}>
            {text.share}
          </Button>
        </Cover>
      )}
      {days > 0 && <Notice icon="crown">{text.streak(days)}</Notice>}
      {records && (
        <>
          <Button icon="learn" to="/puzzles">
            {puzzleText.offer(ownMistakes(records, today).due.length)}
          </Button>
          <OtherDays records={records} today={today} shown={day} />
        </>
      )}
    </Page>
  );
}

/**
 * Today's date. It is read again whenever the page is shown, in case it was left open overnight.
 */
function useToday(): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const look = () => redraw({});
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return localDate(Date.now());
}

/** On leaving the table, keeps the page on that game's day, even if another day has begun. */
function useResultAfterMidnight(atTable: string | null, today: string): void {
  const left = useRef(atTable);
  useLayoutEffect(() => {
    if (!atTable && left.current && left.current !== today)
      router.readdress(addressOf(left.current));
    left.current = atTable;
  }, [atTable]);
}

function OtherDays({ records, today, shown }: { records: Learnt[]; today: string; shown: string }) {
  const [count, setCount] = useState(DAYS_AT_A_TIME);
  const days = Array.from({ length: count + 1 }, (_, ago) => dayAfter(today, -ago));
  const resultOn = (day: string) => {
    const record = challengeOf(records, day);
    return record?.finished
      ? challengeText.net(netOf(record.finished.result.score))
      : record && text.begun;
  };
  return (
    <section class={styles.days}>
      <h2>{text.earlier}</h2>
      {days
        .filter((day) => day !== shown)
        .map((day) => (
          <Button key={day} to={addressOf(day)}>
            <span>{day === today ? text.title : text.day(day)}</span> <span>{resultOn(day)}</span>
          </Button>
        ))}
      <Button kind="quiet" onClick={() => setCount(count * 3)}>
        {text.more}
      </Button>
    </section>
  );
}
