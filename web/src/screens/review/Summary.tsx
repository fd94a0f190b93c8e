import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import type { CoachSummaryReply, DecisionGrade, LuckSplit } from "../../protocol/types";
import { reviewText } from "../../text/review";
import { GradeMark } from "./GradeMark";
import type { Grading } from "./grader";
import parts from "./parts.module.css";
import { useOtherPlayer } from "./players";
import styles from "./Summary.module.css";

const text = reviewText.summary;

interface Props {
  seat: number;
  grading: Grading;
  everySeatKnown: boolean;
  onGradeEveryone: () => void;
}

/** A player's accuracy and grades, and how much of the result was luck. */
export function Summary({ seat, grading, everySeatKnown, onGradeEveryone }: Props) {
  const player = useOtherPlayer(seat);
  const { summary, complete, othersLeft } = grading;
  return (
    <section class={classes(styles.summary, "panel", "stack")}>
      <h2 class={parts.heading}>{text.title}</h2>
      <div class={styles.grades}>
        <Accuracy value={summary?.accuracy ?? null} complete={complete} />
        <Counts summary={summary} />
      </div>
      {summary && complete ? (
        <>
          {summary.split && (
            <Split player={player} split={summary.split} everySeatKnown={everySeatKnown} />
          )}
          <p class="soft">{summary.sentence}</p>
          {summary.split && othersLeft && (
            <Button onClick={onGradeEveryone}>{text.gradeEveryone}</Button>
          )}
        </>
      ) : (
        <p class="soft">{text.waiting(player)}</p>
      )}
    </section>
  );
}

function Accuracy({ value, complete }: { value: number | null; complete: boolean }) {
  return (
    <p class={styles.accuracy}>
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" />
        {value !== null && (
          <circle cx="18" cy="18" r="16" pathLength="100" stroke-dashoffset={100 - value} />
        )}
      </svg>
      <b data-testid="accuracy">{value === null ? "–" : Math.round(value)}</b>{" "}
      {complete || value === null ? text.accuracy : text.soFar}
    </p>
  );
}

function Counts({ summary }: { summary: CoachSummaryReply | null }) {
  const counts: [DecisionGrade, number | undefined][] = [
    ["best", summary?.best],
    ["good", summary?.good],
    ["inaccuracy", summary?.inaccuracies],
    ["mistake", summary?.mistakes],
    ["blunder", summary?.blunders],
  ];
  return (
    <dl class={styles.counts}>
      {counts.map(([grade, count]) => (
        <div key={grade}>
          <dt>
            <GradeMark grade={grade} />
          </dt>
          <dd>{count ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The change in winning chances, split between each player's play and the cards. */
function Split(props: { player: string | null; split: LuckSplit; everySeatKnown: boolean }) {
  const { player, split, everySeatKnown } = props;
  const onlyLuckIsLeft = everySeatKnown && split.opponents_play !== null;
  const parts = [
    { name: text.own(player), change: split.own_play },
    { name: text.partner, change: split.partner_play },
    { name: text.opponents, change: split.opponents_play },
    { name: onlyLuckIsLeft ? text.cards : text.cardsAndOthers, change: split.luck },
  ].filter((part): part is { name: string; change: number } => part.change !== null);
  const largest = Math.max(0.5, ...parts.map(({ change }) => Math.abs(change)));
  return (
    <table class={styles.split}>
      <caption>{text.caption(player)}</caption>
      <tbody>
        {parts.map(({ name, change }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class={styles.track}>
              <span
                class={classes(styles.bar, change < 0 && styles.loss)}
                style={{ width: `${(50 * Math.abs(change)) / largest}%` }}
              />
            </td>
            <td>{text.change(change)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
