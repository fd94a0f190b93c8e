import { Choices } from "../../coach/Choices";
import { Idea, Reading } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Icon } from "../../components/Icon";
import type { CoachGradeReply } from "../../protocol/types";
import { coachText } from "../../text/coach";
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
        <>
          <Choices rows={ranking} marked={{ action: decision.grade.action, as: text.played }} />
          <p class={styles.basis}>{text.basis(player, reply.deals)}</p>
        </>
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
