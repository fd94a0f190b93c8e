import "./Reference.css";
import { Words } from "../../coach/Words";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { guideText } from "../../text/guide";
import facts from "./facts.json";

export function Scoring() {
  const text = guideText.scoring;
  return (
    <div class="panel reference">
      <table class="scoring">
        <thead>
          <tr>
            <th scope="col">{text.makersTake}</th>
            <th scope="col">{text.score}</th>
          </tr>
        </thead>
        <tbody>
          {facts.scoring.map(({ outcome, fewest, most, makers, defenders }) => (
            <tr key={outcome}>
              <th scope="row">
                {text.outcomes[outcome]}
                <span class="scoring-detail">
                  <Tricks fewest={fewest} most={most} /> {text.tricks(fewest, most)}
                </span>
              </th>
              <td>
                <b>{text.points(makers || defenders)}</b>
                <span class="scoring-detail">{makers ? text.toMakers : text.toDefenders}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Tricks({ fewest, most }: { fewest: number; most: number }) {
  return (
    <span class="scoring-tricks">
      {Array.from({ length: facts.tricks_in_a_hand }, (_, trick) => (
        <span
          key={trick}
          class={classes(trick < fewest ? "scoring-won" : trick < most && "scoring-maybe")}
        />
      ))}
    </span>
  );
}

export function HouseOptions() {
  const text = guideText.options;
  return (
    <dl class="panel reference">
      {text.list(facts.defaults, facts.targets).map(({ name, usually, words }) => (
        <div key={name} class="house-option">
          <dt>
            <b>{name}</b> <span>{text.usually(usually)}</span>
          </dt>
          <dd class="soft">{words}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Questions() {
  return (
    <div class="panel reference">
      {guideText.questions.list.map(({ question, answer }) => (
        <details key={question} class="question">
          <summary>
            {question} <Icon name="next" />
          </summary>
          <p class="soft">
            <Words>{answer}</Words>
          </p>
        </details>
      ))}
    </div>
  );
}
