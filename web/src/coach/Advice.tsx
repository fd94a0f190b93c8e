import { useState } from "preact/hooks";
import { classes } from "../components/classes";
import { Icon } from "../components/Icon";
import { Sheet } from "../components/Sheet";
import { SuitIcon } from "../components/SuitIcon";
import { IDEAS } from "../protocol/generated/ideas";
import type { CoachHintReply, RankedAction } from "../protocol/types";
import { coachText, percent, signed } from "../text/coach";
import { hintText } from "../text/table";
import styles from "./Advice.module.css";
import { Outcomes } from "./Outcomes";
import type { Hint } from "./useHint";
import { Choices, Idea, Reading } from "./Why";
import { Words } from "./Words";

/** The best action and its reason, over a row of every legal action. */
export function Advice({ hint: { reply, failed } }: { hint: Hint }) {
  const [asking, setAsking] = useState(false);
  if (!reply) {
    return (
      <p class={classes(styles.advice, styles.waiting)} data-hint>
        {failed ? hintText.failed : coachText.thinking}
      </p>
    );
  }
  return (
    <>
      <div class={styles.advice} data-testid="advice" data-hint>
        <button
          type="button"
          class={styles.words}
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        >
          <b class={styles.move}>
            <Icon name="hint" /> <Words>{reply.label}</Words>:
          </b>{" "}
          <span class={styles.reason}>
            <Reason reply={reply} />{" "}
            <u class={styles.move}>{IDEAS[reply.idea ?? ""]?.title ?? coachText.why}</u>
          </span>
          <u class={classes(styles.move, styles.why)}>{coachText.why}</u>
        </button>
        {reply.ranking ? (
          <Row ranking={reply.ranking} />
        ) : (
          <p class={classes(styles.waiting, styles.figures)}>
            {failed ? coachText.noRanking : coachText.ranking}
          </p>
        )}
      </div>
      {asking && <WhySheet reply={reply} onClose={() => setAsking(false)} />}
    </>
  );
}

function Reason({ reply }: { reply: CoachHintReply }) {
  return (
    <span data-part="reason">
      <Words>{reply.sentence}</Words> {reply.note && <Words>{reply.note}</Words>}
    </span>
  );
}

/** The whole explanation of a hint. */
function WhySheet({ reply, onClose }: { reply: CoachHintReply; onClose: () => void }) {
  const choices = (reply.ranking ?? []).map((ranked, index) => ({
    ...ranked,
    stands: index === 0 || ranked.tied,
    note: coachText.worth(ranked.points),
  }));
  return (
    <Sheet title={coachText.why} onClose={onClose}>
      <p>
        <b class={styles.move}>
          <Words>{reply.label}</Words>:
        </b>{" "}
        <Reason reply={reply} />
      </p>
      <Idea name={reply.idea} />
      <Choices choices={choices} />
      <Reading sentences={reply.reading} />
    </Sheet>
  );
}

/** How many actions fit across a phone. */
const MOST_COLUMNS = 7;

/** The best few actions side by side, each with its expected points and winning chances. */
function Row({ ranking: whole }: { ranking: RankedAction[] }) {
  const ranking = whole.slice(0, MOST_COLUMNS);
  const look = (ranked: RankedAction) =>
    classes((ranked === ranking[0] || ranked.tied) && styles.top);
  return (
    // The sentence is the news. The figures are there to be read, and need not be announced.
    <table class={classes(styles.ranking, styles.figures)} aria-live="off">
      <caption class="unseen">{coachText.everyChoice}</caption>
      <tbody>
        <tr>
          {ranking[0]?.tied ? <td class={styles.top}>{coachText.tied}</td> : <td />}
          {ranking.map((ranked) => (
            <th key={ranked.action} scope="col" class={look(ranked)}>
              <ShortLabel action={ranked.action} label={ranked.label} />
              {ranked.tied && <span class="unseen"> {coachText.tied}</span>}
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">{coachText.points}</th>
          {ranking.map((ranked) => (
            <td key={ranked.action} class={look(ranked)}>
              {signed(ranked.points, 2)}
              <Outcomes outcomes={ranked.outcomes} thin />
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{coachText.win}</th>
          {ranking.map((ranked) => (
            <td key={ranked.action} class={look(ranked)}>
              {percent(ranked.chances)}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** An action's label, shortened to fit its column. */
function ShortLabel({ action, label }: { action: string; label: string }) {
  const [verb, suit, alone] = action.split(" ");
  if (verb === "swap")
    return (
      <span class={styles.swap}>
        <Words>{label.replace(/^\S+/, "")}</Words>
      </span>
    );
  if (verb !== "call" || !suit) return <Words>{label.match(/\S{1,2}[♣♦♥♠]$/)?.[0] ?? label}</Words>;
  return (
    <>
      <SuitIcon suit={suit} disc /> {alone && <small>{coachText.alone}</small>}
    </>
  );
}
