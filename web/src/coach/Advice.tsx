import "./Advice.css";
import { Icon } from "../components/Icon";
import type { RankedAction } from "../protocol";
import { coachText, percent, signed } from "../text/coach";
import { hintText } from "../text/hint";
import type { Hint } from "./useHint";
import { Words } from "./Words";

/** The best action and its reason, over a row of every legal action. */
export function Advice({ hint: { reply, failed } }: { hint: Hint }) {
  if (!reply) {
    return <p class="advice advice-waiting">{failed ? hintText.failed : coachText.thinking}</p>;
  }
  return (
    <div class="advice" data-testid="advice">
      <p class="advice-sentence">
        <Icon name="hint" />{" "}
        <b>
          <Words>{reply.label}</Words>
        </b>{" "}
        <Words>{reply.sentence}</Words>
      </p>
      {reply.ranking ? (
        <Row ranking={reply.ranking} />
      ) : (
        <p class="advice-waiting">{failed ? coachText.noRanking : coachText.ranking}</p>
      )}
    </div>
  );
}

function Row({ ranking }: { ranking: RankedAction[] }) {
  return (
    // The sentence is the news. The figures are there to be read, and need not be announced.
    <table class="advice-ranking" aria-live="off">
      <caption class="unseen">{coachText.everyChoice}</caption>
      <tbody>
        <tr>
          <td />
          {ranking.map(({ action, label }) => (
            <th key={action} scope="col">
              <Words>{coachText.shortLabel(label)}</Words>
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">{coachText.points}</th>
          {ranking.map(({ action, points }) => (
            <td key={action}>{signed(points, 2)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{coachText.win}</th>
          {ranking.map(({ action, chances }) => (
            <td key={action}>{percent(chances)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
