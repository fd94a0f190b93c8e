import { Fragment } from "preact";
import { Idea, Outlook, Reading } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Icon } from "../../components/Icon";
import type { CoachGradeReply, RankedAction } from "../../protocol/types";
import { coachText, percent, signed } from "../../text/coach";
import { reviewText } from "../../text/review";
import styles from "./Answer.module.css";
import type { Graded } from "./decisions";
import { useOtherPlayer } from "./players";

const text = reviewText.answer;

interface Props {
  decision: Graded;
  /** The words and the figures all come from this one reply, so that they agree. */
  reply: CoachGradeReply;
  /** Better figures are on their way. */
  weighing?: boolean;
}

/** The best action and why, every action's worth, and, set apart, the view with hindsight. */
export function Answer({ decision, reply, weighing }: Props) {
  const { best, action, ranking, sentence, note } = reply;
  const player = useOtherPlayer(decision.seat);
  const hindsight = decision.grade.open_hand;
  const tied = ranking.some((ranked) => ranked.action === action && ranked.tied);
  return (
    <div class={styles.answer} data-testid="answer">
      {/* The coach's sentences and ideas speak to whoever held the cards. */}
      {player && <p class="soft">{text.addressedTo(player)}</p>}
      <p>
        {best !== action && (
          <b class={styles.best}>
            {tied ? text.tiedWith : text.best} <Words>{ranking[0]?.label ?? ""}</Words>{" "}
          </b>
        )}
        <Words>{sentence}</Words> {note && !weighing && <Words>{note}</Words>}
      </p>
      <Idea key={reply.idea} name={reply.idea} />
      {weighing ? (
        <p class={styles.weighing} style={{ "--rows": ranking.length }}>
          {coachText.ranking}
        </p>
      ) : (
        <Ranking reply={reply} played={decision.grade.action} />
      )}
      {!weighing && <Reading sentences={reply.reading} />}
      {hindsight && (
        <p class={styles.hindsight} data-testid="hindsight">
          <b>
            <Icon name="eye" /> {text.hindsight}
          </b>{" "}
          <Words>{hindsight.sentence}</Words> {text.notCounted}
        </p>
      )}
    </div>
  );
}

function Ranking({ reply, played }: { reply: CoachGradeReply; played: string }) {
  const player = useOtherPlayer(reply.seat);
  const notes = ({ action, tied }: RankedAction) =>
    [action === played && text.played, tied && coachText.tied].filter(Boolean).join(" · ");
  return (
    <table>
      <caption>
        {text.basis(player, reply.deals)}{" "}
        {reply.ranking.some(({ tied }) => tied) && coachText.tiedMeans}
      </caption>
      <thead>
        <tr>
          <th scope="col">{text.choice}</th>
          <th scope="col">{coachText.points}</th>
          <th scope="col">{coachText.win}</th>
        </tr>
      </thead>
      <tbody>
        {reply.ranking.map((ranked, index) => (
          <Fragment key={ranked.action}>
            <tr class={index === 0 || ranked.tied ? styles.top : undefined}>
              <th scope="row">
                <Words>{ranked.label}</Words> <span class={styles.note}>{notes(ranked)}</span>
              </th>
              <td>{signed(ranked.points, 2)}</td>
              <td>{percent(ranked.chances)}</td>
            </tr>
            <tr>
              <td colSpan={3} class={styles.outlook}>
                <Outlook {...ranked} />
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
