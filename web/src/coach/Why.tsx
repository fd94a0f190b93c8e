/** The parts of an explanation, which a hint, a review and a puzzle share. */

import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { Icon } from "../components/Icon";
import { IDEAS } from "../protocol/generated/ideas";
import { coachText as text } from "../text/coach";
import styles from "./Why.module.css";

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
