import { localDate } from "../../browser/localDate";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { Page } from "../../components/Page";
import {
  everyMistake,
  type Learnt,
  type NamedPuzzle,
  ownMistakes,
  solvedPuzzles,
} from "../../device/learning";
import { IDEAS } from "../../protocol/generated/ideas";
import type { Skill } from "../../protocol/types";
import { SKILLS } from "../../protocol/values";
import { common } from "../../text/common";
import { skillNames, puzzleText as text } from "../../text/puzzles";
import styles from "../challenge/challenge.module.css";
import { usePractice } from "../challenge/useChallenge";
import { Run } from "./Run";
import shipped from "./shipped.json?raw";

const SHIPPED: NamedPuzzle[] = JSON.parse(shipped);
const IN_A_RUN = 10;
const LINKED_FROM = ["/daily", "/stats"];

/** The puzzles by idea. `?idea=`, `?skill=` and `?own` each begin a run of them. */
export default function Puzzles() {
  const visit = useStore(router.visit);
  const records = usePractice();
  if (!records) return <Message title={common.loading} busy />;
  const puzzles = runFor(new URLSearchParams(visit.query), records);
  return puzzles ? <Run key={visit.number} puzzles={puzzles} /> : <List records={records} />;
}

/**
 * The puzzles that a query asks for: the player's own mistakes first, then unsolved ones from the
 * easiest up.
 */
function runFor(asked: URLSearchParams, records: Learnt[]): NamedPuzzle[] | null {
  const { due } = ownMistakes(records, localDate(Date.now()));
  if (asked.has("own")) return due.slice(0, IN_A_RUN);
  const by = (["idea", "skill"] as const).find((field) => asked.has(field));
  if (!by) return null;
  const solved = solvedPuzzles(records);
  const order = ({ id, grade = 0 }: NamedPuzzle) => (solved.has(id) ? 10 : 0) + grade;
  // Ids are cards, so their order mixes the ideas.
  const inOrder = [...SHIPPED].sort(
    (one, other) => order(one) - order(other) || (one.id < other.id ? -1 : 1),
  );
  const fits = (puzzle: NamedPuzzle) => puzzle[by] === asked.get(by);
  // A rare idea may have no puzzle of ours. The player's own are then practice on any day.
  const own = inOrder.some(fits) ? due : everyMistake(records).map(({ puzzle }) => puzzle);
  return [...own, ...inOrder].filter(fits).slice(0, IN_A_RUN);
}

function List({ records }: { records: Learnt[] }) {
  const { due, later } = ownMistakes(records, localDate(Date.now()));
  const solved = solvedPuzzles(records);
  return (
    <Page
      title={text.title}
      back={LINKED_FROM.find((path) => path === router.visit.value.from) ?? "/"}
    >
      <section class="panel stack">
        <h2>{text.own}</h2>
        {due.length > 0 && (
          <Button kind="primary" icon="again" to="/puzzles?own">
            {text.due(due.length)}
          </Button>
        )}
        {(later > 0 || !due.length) && (
          <p class="soft">{later ? text.later(later) : text.noneYet}</p>
        )}
      </section>
      {SKILLS.map((skill) => (
        <section key={skill} class={styles.days}>
          <h2>{skillNames[skill]}</h2>
          <Button kind="quiet" to={`/puzzles?skill=${skill}`}>
            <u>{text.mixed(skill)}</u>
          </Button>
          {Object.entries(IDEAS).map(([idea, { title }]) => {
            const about = SHIPPED.filter((puzzle) => puzzle.idea === idea);
            return (
              commonestSkill(about) === skill && (
                <Button key={idea} to={`/puzzles?idea=${idea}`}>
                  <span>{title}</span>{" "}
                  <span class="soft">
                    {text.solved(about.filter(({ id }) => solved.has(id)).length, about.length)}
                  </span>
                </Button>
              )
            );
          })}
        </section>
      ))}
    </Page>
  );
}

/** The skill that most of these puzzles practise. One idea may turn up in several. */
function commonestSkill(puzzles: NamedPuzzle[]): Skill | undefined {
  const counts = SKILLS.map((skill) => puzzles.filter((puzzle) => puzzle.skill === skill).length);
  return puzzles.length ? SKILLS[counts.indexOf(Math.max(...counts))] : undefined;
}
