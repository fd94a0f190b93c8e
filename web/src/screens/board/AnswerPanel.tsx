import { Choices } from "../../coach/Choices";
import { consult } from "../../coach/consult";
import { ThinkLonger } from "../../coach/ThinkLonger";
import { Idea, Reading } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Toggle } from "../../components/Toggle";
import type { BoardPosition, BoardReply, BoardTable } from "../../protocol/types";
import { boardText as text } from "../../text/board";
import { coachText } from "../../text/coach";
import { common } from "../../text/common";
import styles from "./AnswerPanel.module.css";
import type { BoardSession } from "./session";
import type { Answer } from "./useAnswer";

interface Props {
  session: BoardSession;
  board: BoardReply;
  position: BoardPosition;
  answer: Answer;
  hidden: boolean;
  onReveal: () => void;
  /** Given where the table is not in sight. */
  onTable?: () => void;
  onPlayOut: () => void;
  onNewHand: () => void;
}

/** The best action in a sentence, every other as a bar, and what else can be asked. */
export function AnswerPanel(props: Props) {
  const { session, board, position, answer, hidden } = props;
  const { table } = board;
  const reply = hidden ? null : answer.reply;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={styles.answer} aria-label={text.answer} tabIndex={0}>
      {table && props.onTable && <SoFar table={table} onClick={props.onTable} />}
      <div class={styles.verdict} role="status" data-testid="verdict">
        <Verdict {...props} />
      </div>
      {answer.failed && <Button onClick={answer.retry}>{common.tryAgain}</Button>}
      {hidden && answer.question && (
        <Button kind="primary" icon="eye" onClick={props.onReveal}>
          {text.reveal}
        </Button>
      )}
      {reply && !reply.ranking && (
        <p class={styles.weighing} data-loading>
          {coachText.ranking}
        </p>
      )}
      {reply?.ranking && (
        <>
          <Choices rows={reply.ranking} />
          <ThinkLonger
            key={answer.question}
            rows={reply.ranking}
            ask={(step, signal) =>
              consult({ type: "ask", position: board.position, ...step }, signal)
            }
            onReply={answer.show}
          />
        </>
      )}
      {table && (
        <div class={styles.more}>
          <Toggle
            label={text.timid}
            hint={text.timidHint}
            checked={position.timid}
            onChange={(timid) => session.edit({ timid })}
          />
          {table.second_round && (
            <Button icon="again" onClick={() => session.edit({ moves: table.second_round })}>
              {text.secondRound}
            </Button>
          )}
          {table.playable && (
            <Button icon="play" onClick={props.onPlayOut}>
              {text.playOut}
            </Button>
          )}
          <Button icon="plus" onClick={props.onNewHand}>
            {text.newHand}
          </Button>
        </div>
      )}
      {reply?.ranking && <Idea name={reply.idea} />}
      {reply && <Reading sentences={reply.reading} />}
      {table && <p class={styles.caption}>{table.caption}</p>}
    </section>
  );
}

function Verdict({ board: { table, problem }, answer, hidden }: Props) {
  const { reply, failed } = answer;
  if (!table) return <p class="soft">{problem ? text.changeACard : text.welcome}</p>;
  if (table.unanswered) return <p>{table.unanswered}</p>;
  if (hidden) return <h2>{text.question}</h2>;
  if (failed) return <p>{text.failed}</p>;
  if (!reply) {
    return (
      <p class="soft" data-loading>
        {coachText.thinking}
      </p>
    );
  }
  return (
    <>
      <h2 data-best={reply.action}>
        <Words>{reply.label}</Words>
      </h2>
      <p>
        <Words>{reply.sentence}</Words> {reply.note && <Words>{reply.note}</Words>}
      </p>
    </>
  );
}

/** The latest bids or trick, on the way to the table. */
function SoFar({ table, onClick }: { table: BoardTable; onClick: () => void }) {
  const entries = table.lines[table.lines.length - 1]?.entries.slice(-3) ?? [];
  const words = entries.map(({ seat, words }) => `${table.names[seat]}: ${words}`).join(" · ");
  return (
    <button
      type="button"
      class={classes(styles.soFar, table.unanswered && styles.wanted)}
      onClick={onClick}
    >
      <span>
        <b>{text.addMoves}</b>{" "}
        <small>
          <Words>{words || text.noMoves}</Words>
        </small>
      </span>
      <Icon name="next" />
    </button>
  );
}
