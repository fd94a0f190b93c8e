import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Notice } from "../../components/Notice";
import type { FinishedGame } from "../../device/finishedGame";
import { costliestIdeas, gradedGames, gradedId } from "../../device/learning";
import type { GradedRecord, PracticeRecord } from "../../device/practiceRecord";
import { practice } from "../../device/thisDevice";
import { IDEAS } from "../../protocol/generated/ideas";
import type { Skill } from "../../protocol/types";
import { SKILLS } from "../../protocol/values";
import { skillNames, progressText as text } from "../../text/puzzles";
import { gradeAndStore, type OwnGame } from "../review/ownGrades";
import styles from "./Learning.module.css";
import statsStyles from "./Stats.module.css";

const RECENT_GAMES = 20;
const GRADED_AT_A_TIME = 5;
const IDEAS_SHOWN = 3;

/** Accuracy over time and the costliest mistakes, from the games that the coach has graded. */
export function Learning({ games }: { games: FinishedGame[] }) {
  const [records, setRecords] = useState<PracticeRecord[]>([]);
  const [queue, setQueue] = useState<OwnGame[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => void practice.records().then(setRecords), [games, queue]);

  useEffect(() => {
    const [next, ...rest] = queue;
    if (!next) return;
    const stop = new AbortController();
    gradeAndStore(next, stop.signal).then(
      () => setQueue(rest),
      () => {
        if (stop.signal.aborted) return;
        setFailed(true);
        setQueue([]);
      },
    );
    return () => stop.abort();
  }, [queue]);

  const graded = gradedGames(records).slice(-RECENT_GAMES);
  const ungraded = ungradedOf(games, records).slice(0, GRADED_AT_A_TIME);
  if (!graded.length && !ungraded.length) return null;
  const costliest = costliestIdeas(graded).filter(({ idea }) => idea in IDEAS);
  const grade = () => {
    setFailed(false);
    setQueue(ungraded);
  };
  return (
    <section class={classes("panel stack", statsStyles.whole)} data-part="progress">
      <h2>{text.title}</h2>
      <p class="soft">{graded.length ? text.basis(graded.length) : text.none}</p>
      <div class={styles.skills}>
        {SKILLS.map((skill) => (
          <Accuracy key={skill} skill={skill} games={graded} />
        ))}
      </div>
      {costliest.length > 0 && <h3>{text.costliest}</h3>}
      {costliest.slice(0, IDEAS_SHOWN).map(({ idea, times, cost }) => (
        <div key={idea} class={styles.row}>
          <p>
            <b>{IDEAS[idea]?.title}</b> <span class={styles.detail}>{text.cost(times, cost)}</span>
          </p>
          <Practise what={IDEAS[idea]?.title ?? ""} query={`idea=${idea}`} />
        </div>
      ))}
      {failed && <Notice kind="error">{text.failed}</Notice>}
      {queue.length > 0 && <p role="status">{text.grading(queue.length)}</p>}
      {!queue.length && ungraded.length > 0 && (
        <Button icon="graph" onClick={grade}>
          {text.grade(ungraded.length)}
        </Button>
      )}
    </section>
  );
}

/** The player's latest solo games and challenges that the coach has not seen, the newest first. */
function ungradedOf(games: FinishedGame[], records: PracticeRecord[]): OwnGame[] {
  const own = games.map(({ egn, seat, finishedAt }) => ({ egn, seat, playedAt: finishedAt }));
  for (const record of records) {
    const finished = record.kind === "challenge" && record.finished;
    if (finished) own.push({ egn: finished.egn, seat: 0, playedAt: finished.at });
  }
  const known = new Set(records.map(({ id }) => id));
  return own
    .sort((one, other) => other.playedAt - one.playedAt)
    .slice(0, RECENT_GAMES)
    .filter(({ egn }) => !known.has(gradedId(egn)));
}

function Practise({ what, query }: { what: string; query: string }) {
  return (
    <Button to={`/puzzles?${query}`} aria-label={text.practiseWhat(what)}>
      {text.practise}
    </Button>
  );
}

function Accuracy({ skill, games }: { skill: Skill; games: GradedRecord[] }) {
  const marks = games.map((game) => game.skills[skill]).filter((mark) => mark !== undefined);
  if (!marks.length) return null;
  const decisions = marks.reduce((sum, mark) => sum + mark.decisions, 0);
  const overall = marks.reduce((sum, mark) => sum + mark.accuracy * mark.decisions, 0) / decisions;
  const figures = marks.map(({ accuracy }) => accuracy);
  return (
    <div class={styles.skill} data-skill={skill}>
      <div class={styles.row}>
        <p>
          {skillNames[skill]} <b class={styles.figure}>{Math.round(overall)}</b>
        </p>
        <Practise what={skillNames[skill]} query={`skill=${skill}`} />
      </div>
      <div class={styles.trend} role="img" aria-label={text.trend(figures)}>
        {figures.map((accuracy, game) => (
          <span key={game} style={{ height: `${accuracy}%` }} />
        ))}
      </div>
    </div>
  );
}
