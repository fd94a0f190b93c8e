import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { lessonText as text } from "../../text/lesson";
import styles from "./Parts.module.css";

interface Props {
  titles: string[];
  current?: number;
  done?: boolean;
  onPick: (part: number) => void;
}

/** The lesson's parts, each a button that starts there. */
export function Parts({ titles, current, done, onPick }: Props) {
  return (
    <ol class={classes("panel", styles.parts, done && styles.done)} aria-label={text.parts}>
      {titles.map((title, part) => (
        <li key={title}>
          <button
            type="button"
            aria-current={part === current ? "step" : undefined}
            onClick={() => onPick(part)}
          >
            <span class={styles.number} aria-hidden="true">
              {done ? <Icon name="check" /> : part + 1}
            </span>
            <span class={styles.title}>{title}</span>
            <Icon name="next" />
          </button>
        </li>
      ))}
    </ol>
  );
}
