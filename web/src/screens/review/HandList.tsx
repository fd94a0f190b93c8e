import { SuitIcon } from "../../components/SuitIcon";
import type { CoachOpenReply } from "../../protocol/types";
import { scoreLine, reviewText as text } from "../../text/review";
import type { Graded, Place } from "./decisions";
import styles from "./HandList.module.css";
import parts from "./parts.module.css";

interface Props {
  game: CoachOpenReply;
  side: number;
  current: number;
  flagged: Graded[];
  onShow: (place: Place) => void;
}

/** The game's hands with their results. Each opens in the replay. */
export function HandList({ game, side, current, flagged, onShow }: Props) {
  return (
    <section class="panel" aria-label={text.replay.hands}>
      <h2 class={parts.heading}>{text.replay.hands}</h2>
      <ol class={styles.hands}>
        {game.hands.map(({ trump, sentence, score }, hand) => {
          const toRevisit = flagged.filter(({ place }) => place.hand === hand).length;
          return (
            <li key={hand}>
              <button
                type="button"
                class={styles.hand}
                aria-current={hand === current}
                onClick={() => onShow({ hand, step: 0 })}
              >
                <span class="soft">{hand + 1}</span>
                <span class={styles.trump}>{trump && <SuitIcon suit={trump} disc />}</span>
                <span class={styles.words}>
                  {sentence}{" "}
                  {toRevisit > 0 && (
                    <span class={styles.flag}>{text.replay.flagged(toRevisit)}</span>
                  )}
                </span>
                <b>{scoreLine(score, side)}</b>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
