import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import type { GradeFigures } from "../../device/gradeRecord";
import { python, readiness } from "../../offline/thisPage";
import { IDEAS } from "../../protocol/generated/ideas";
import type { Skill } from "../../protocol/types";
import { SKILLS } from "../../protocol/values";
import { progressText as text } from "../../text/progress";
import { skillNames } from "../../text/puzzles";
import { backgroundFailed } from "../review/ownGrades";
import { type Filter, type History, narrowed } from "./history";
import styles from "./Learning.module.css";
import { MARKS } from "./marks";
import statsStyles from "./Stats.module.css";
import { TrendChart } from "./TrendChart";
import {
  changeIn,
  costliestIdeas,
  FEWEST_FOR_LEVEL,
  FEWEST_FOR_TREND,
  type GradedGame,
  lately,
  lossesOf,
  type Rate,
  rateOf,
  standing,
} from "./trend";

const IDEAS_SHOWN = 3;

/** How well the player plays, whether that is changing, and what to practise. */
export function Learning({ history, filter }: { history: History; filter: Filter }) {
  const own = narrowed(history.own, filter).reverse();
  const [graded, earlier]: [GradedGame[], GradeFigures[]] = [[], []];
  let ungraded = 0;
  for (const { part, finishedAt } of own) {
    const [grade, other] = [history.grades.get(part), history.otherGrades.get(part)];
    if (!grade) ungraded++;
    if (!grade && other) earlier.push(other);
    if (grade && lossesOf(grade).decisions)
      graded.push({ skills: grade.skills, ideas: grade.ideas, finishedAt });
  }
  if (own.length === history.own.length) earlier.push(...history.oldGrades);
  if (!own.length && !earlier.length) return null;

  const waiting = narrowed(history.waiting, filter).length;
  const rate = rateOf(lately(graded));
  return (
    <div class={classes(styles.learning, statsStyles.whole)} data-part="progress">
      <section class={classes("panel stack", styles.trend)}>
        <h2>{text.title}</h2>
        {rate ? <Verdict games={graded} rate={rate} /> : <p>{text.none}</p>}
        {rate && <TrendChart games={graded} />}
        <Basis graded={graded.length} older={ungraded - waiting} earlier={earlier.length} />
        {waiting > 0 && <Waiting games={waiting} />}
      </section>
      {rate && <Skills games={lately(graded)} />}
      {!rate && earlier.length > 0 && <Skills games={earlier} isEarlier />}
    </div>
  );
}

function Verdict({ games, rate }: { games: GradedGame[]; rate: Rate }) {
  const change = changeIn(games);
  return (
    <div class={styles.verdict}>
      <div>
        <p class={styles.sentence} data-change={change.kind}>
          {text.change[change.kind]}
        </p>
        <p class="soft">
          {games.length >= FEWEST_FOR_LEVEL && `${text.standing(...standing(rate, MARKS.all))} `}
          {change.kind === "too few" && text.needed(FEWEST_FOR_TREND, games.length)}
        </p>
      </div>
      <p class={styles.rate} data-part="rate">
        <Figure rate={rate} />{" "}
        <span class={styles.detail}>
          {text.rate(rate.games, change.kind === "too few" ? null : change.before)}
        </span>
      </p>
    </div>
  );
}

function Figure({ rate: { mean, error } }: { rate: Rate }) {
  return (
    <span class={styles.figure}>
      <b>{text.figure(mean)}</b> {error !== null && <span class="soft">{text.error(error)}</span>}
    </span>
  );
}

function Basis({ graded, older, earlier }: { graded: number; older: number; earlier: number }) {
  const sentences = [
    graded > 0 && text.upIsBetter,
    graded >= FEWEST_FOR_LEVEL && text.band(graded),
    older > 0 && text.older(older),
    earlier > 0 && text.leftOut(earlier),
  ].filter(Boolean);
  return sentences.length ? <p class={styles.detail}>{sentences.join(" ")}</p> : null;
}

/** Says that games are being graded, or why they are not. */
function Waiting({ games }: { games: number }) {
  const [ready, state, hasFailed] = [
    useStore(readiness),
    useStore(python.state),
    useStore(backgroundFailed),
  ];
  const isStuck = hasFailed || state === "failed";
  const isWorking = ready !== "unsupported" && !isStuck;
  return (
    <p class={classes(styles.detail, isWorking && styles.working)} data-part="waiting">
      {(isWorking ? text.grading : isStuck ? text.stuck : text.cannotGrade)(games)}
    </p>
  );
}

/** The rate in each skill, and the costliest ideas. An earlier coach's have no marks beside them. */
function Skills({ games, isEarlier }: { games: GradeFigures[]; isEarlier?: boolean }) {
  const costliest = costliestIdeas(games).filter(({ idea }) => idea in IDEAS);
  return (
    <section class={classes("panel stack", styles.skills)}>
      <div>
        <h2>{text.skills}</h2>
        <p class={styles.detail}>{isEarlier ? text.earlierUnit : text.skillUnit(games.length)}</p>
      </div>
      {SKILLS.map((skill) => (
        <SkillRow key={skill} skill={skill} rate={rateOf(games, skill)} withMarks={!isEarlier} />
      ))}
      {costliest.length > 0 && <h3>{text.costliest}</h3>}
      {costliest.slice(0, IDEAS_SHOWN).map(({ idea, times, cost }) => (
        <div key={idea} class={styles.row}>
          <p>
            {IDEAS[idea]?.title} <span class={styles.detail}>{text.cost(times, cost)}</span>
          </p>
          <Practise what={IDEAS[idea]?.title ?? ""} query={`idea=${idea}`} />
        </div>
      ))}
    </section>
  );
}

function SkillRow(props: { skill: Skill; rate: Rate | null; withMarks: boolean }) {
  const { skill, rate, withMarks } = props;
  if (!rate) return null;
  return (
    <div class={styles.row} data-skill={skill}>
      <p>
        {skillNames[skill]} <Figure rate={rate} />{" "}
        {withMarks && <span class={styles.detail}>{text.beside(MARKS[skill])}</span>}
      </p>
      <Practise what={skillNames[skill]} query={`skill=${skill}`} />
    </div>
  );
}

function Practise({ what, query }: { what: string; query: string }) {
  return (
    <Button to={`/puzzles?${query}`} aria-label={text.practiseWhat(what)}>
      {text.practise}
    </Button>
  );
}
