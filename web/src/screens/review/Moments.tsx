import { useState } from "preact/hooks";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { reviewText } from "../../text/review";
import { type Graded, type Place, stageOf } from "./decisions";
import { GradeMark } from "./GradeMark";
import type { Grading } from "./grader";
import styles from "./Moments.module.css";
import parts from "./parts.module.css";
import { useOtherPlayer } from "./players";

const text = reviewText.moments;
const FEW = 4;

interface Props {
  seat: number;
  flagged: Graded[];
  grading: Grading;
  revealed: string[];
  onRetry: (decision: Graded) => void;
  onShow: (place: Place) => void;
}

/** The costliest decisions. None of them gives its answer away. */
export function Moments({ seat, flagged, grading, revealed, onRetry, onShow }: Props) {
  const [all, setAll] = useState(false);
  const costliest = [...flagged].sort((a, b) => b.grade.cost - a.grade.cost).slice(0, FEW);
  // In the order of play, so that a new finding goes below and nothing moves under a thumb.
  const shown = flagged.filter((decision) => all || costliest.includes(decision));

  return (
    <section class={classes(styles.moments, "panel")} aria-label={text.title}>
      <h2 class={parts.heading}>{text.title}</h2>
      {flagged.length === 0 && <NothingFound seat={seat} grading={grading} />}
      <ul class={parts.list}>
        {shown.map((decision) => (
          <li key={decision.id} class={styles.moment}>
            <button
              type="button"
              class={styles.see}
              title={text.see}
              onClick={() => onShow(decision.place)}
            >
              <span class="soft">
                {reviewText.hand(decision.place.hand)} · {stageOf(decision.frame)}
              </span>{" "}
              <b>
                <Words>{decision.frame.label ?? ""}</Words>
              </b>{" "}
              <span>
                <GradeMark grade={decision.grade.grade} />{" "}
                <span class="soft">{text.cost(decision.grade)}</span>
              </span>
            </button>
            <Button
              class={styles.retry}
              icon={revealed.includes(decision.id) ? "check" : undefined}
              onClick={() => onRetry(decision)}
            >
              {reviewText.retry.title}
            </Button>
          </li>
        ))}
      </ul>
      {shown.length < flagged.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {text.more(flagged.length - shown.length)}
        </Button>
      )}
    </section>
  );
}

function NothingFound({ seat, grading: { complete, status } }: { seat: number; grading: Grading }) {
  const player = useOtherPlayer(seat);
  if (!complete) return <p class="soft">{status === "running" ? text.looking : text.noneYet}</p>;
  return (
    <p class="soft">
      <b class={styles.clean}>
        <Icon name="check" /> {text.none}
      </b>{" "}
      {text.noneDetail(player)}
    </p>
  );
}
