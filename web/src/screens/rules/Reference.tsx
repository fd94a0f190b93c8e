/** The guide's tables: scoring, house rules and common questions. */
import { Words } from "../../coach/Words";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { OPTIONS, SCORING, TRICKS } from "../../protocol/generated/rulebook";
import { type OptionEntry, under, unusual } from "../../protocol/rulebook";
import { guideText } from "../../text/guide";
import { type Described, holds } from "./described";
import styles from "./Reference.module.css";

export function Scoring({ options }: Described) {
  const text = guideText.scoring;
  return (
    <div class={classes("panel", styles.reference)}>
      <table class={styles.scoring}>
        <thead>
          <tr>
            <th scope="col">{text.makersTake}</th>
            <th scope="col">{text.score}</th>
          </tr>
        </thead>
        <tbody>
          {under(options, SCORING).map(
            ({ outcome, fewest, most, makers, defenders, alone, loneDefender }, row) => (
              <tr key={row}>
                <th scope="row">
                  {text.outcomes[outcome]}
                  {defenders > 0 && text.euchredHow(alone, loneDefender)}
                  <span class={styles.detail}>
                    <Tricks fewest={fewest} most={most} /> {text.tricks(fewest, most)}
                  </span>
                </th>
                <td>
                  <b>{text.points(makers || defenders)}</b>
                  <span class={styles.detail}>{makers ? text.toMakers : text.toDefenders}</span>
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}

function Tricks({ fewest, most }: { fewest: number; most: number }) {
  return (
    <span class={styles.tricks}>
      {Array.from({ length: TRICKS }, (_, trick) => (
        <span
          key={trick}
          class={classes(trick < fewest ? styles.won : trick < most && styles.maybe)}
        />
      ))}
    </span>
  );
}

const labelOf = (choices: OptionEntry["choices"], chosen: unknown) =>
  choices.find(({ value }) => value === chosen)?.label;

export function HouseOptions({ options }: Described) {
  const text = guideText.options;
  const changed = unusual(options, OPTIONS).map(({ name }) => name);
  return (
    <dl class={classes("panel", styles.reference)}>
      {OPTIONS.map(({ name, label, guide, choices, usual }) => (
        <div key={name} class={styles.houseOption}>
          <dt>
            <b>{label}</b>{" "}
            <span>
              {changed.includes(name) && text.here(labelOf(choices, options[name]))}
              {text.usually(labelOf(choices, usual))}
            </span>
          </dt>
          <dd class="soft">{guide}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Questions({ options }: Described) {
  return (
    <div class={classes("panel", styles.reference)}>
      {guideText.questions.list
        .filter((one) => holds(options, one))
        .map(({ question, answer }) => (
          <details key={question} class={styles.question}>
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
