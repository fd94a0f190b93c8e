import "./Answer.css";
import { Words } from "../../coach/Words";
import { Icon } from "../../components/Icon";
import type { CoachGradeReply } from "../../protocol";
import { percent, signed } from "../../text/coach";
import { reviewText } from "../../text/review";

const text = reviewText.answer;

/** The best action and why, every action's worth, and, set apart, the view with hindsight. */
export function Answer({ grade }: { grade: CoachGradeReply }) {
  const { ranking, action: played, open_hand: hindsight } = grade;
  return (
    <div class="answer" data-testid="answer">
      <p>
        {grade.best !== played && (
          <b class="answer-best">
            {text.best} <Words>{ranking[0]?.label ?? ""}</Words>{" "}
          </b>
        )}
        <Words>{grade.sentence}</Words>
      </p>
      <table>
        <caption>{text.basis(grade.deals)}</caption>
        <thead>
          <tr>
            <th scope="col">{text.choice}</th>
            <th scope="col">{text.points}</th>
            <th scope="col">{text.win}</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ action, label, points, chances, close }) => (
            <tr key={action}>
              <th scope="row">
                <Words>{label}</Words>{" "}
                <span class="answer-note">
                  {action === played ? text.played : close && action !== grade.best && text.close}
                </span>
              </th>
              <td>{signed(points, 2)}</td>
              <td>{percent(chances)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hindsight && (
        <p class="answer-hindsight">
          <b>
            <Icon name="eye" /> {text.hindsight}
          </b>{" "}
          <Words>{hindsight.sentence}</Words>
        </p>
      )}
    </div>
  );
}
