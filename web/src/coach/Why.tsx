/** The parts of an explanation, which a hint, a review and a puzzle share. */

import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { classes } from "../components/classes";
import { Icon } from "../components/Icon";
import { IDEAS } from "../protocol/generated/ideas";
import { coachText as text } from "../text/coach";
import { Outcomes } from "./Outcomes";
import styles from "./Why.module.css";
import { Words } from "./Words";

/** An idea's maxim, and behind it its page of the guide. */
export function Idea({ name }: { name: string | null }) {
  const [reading, setReading] = useState(false);
  const idea = IDEAS[name ?? ""];
  if (!idea) return null;
  return (
    <div class={styles.idea} data-idea={name}>
      <p>
        <b>
          <Icon name="learn" /> {idea.title}.
        </b>{" "}
        {idea.maxim}
      </p>
      {reading && <p class="soft">{idea.page}</p>}
      <Button kind="quiet" icon="book" aria-expanded={reading} onClick={() => setReading(!reading)}>
        {reading ? text.less : text.more}
      </Button>
    </div>
  );
}

/** How a hand may end after an action, as a bar and in words. */
export function Outlook({
  outcomes,
  outlook,
}: {
  outcomes: Record<string, number>;
  outlook: string;
}) {
  return (
    <span class={styles.outlook}>
      <Outcomes outcomes={outcomes} />
      {outlook}
    </span>
  );
}

interface Choice {
  action: string;
  label: string;
  outcomes: Record<string, number>;
  outlook: string;
  /** Whether it is as good as the best. */
  stands: boolean;
  note: string;
}

/** Every legal action, each with its outlook. */
export function Choices({ choices }: { choices: Choice[] }) {
  return (
    <ul class={styles.choices}>
      {choices.map((choice) => (
        <li key={choice.action}>
          <span class={classes(styles.heading, choice.stands && styles.stands)}>
            <b>
              <Words>{choice.label}</Words>
            </b>{" "}
            <span>{choice.note}</span>
          </span>
          <Outlook {...choice} />
        </li>
      ))}
    </ul>
  );
}

/** What the bidding suggests about the other hands. */
export function Reading({ sentences }: { sentences: string[] }) {
  if (!sentences.length) return null;
  return (
    <div class={styles.reading} data-part="reading">
      <b>{text.reading}</b>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
