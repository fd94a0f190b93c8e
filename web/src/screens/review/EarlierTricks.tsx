import { Card } from "../../components/Card";
import type { TrickView } from "../../protocol/types";
import { reviewText } from "../../text/review";
import { tableText } from "../../text/table";
import styles from "./EarlierTricks.module.css";
import parts from "./parts.module.css";

/** The finished tricks of a hand, a row for each. */
export function EarlierTricks({ tricks, names }: { tricks: TrickView[]; names: string[] }) {
  return (
    <div class={styles.tricks}>
      {tricks.map(({ plays, winner }, index) => (
        <ol key={index} class={parts.list} aria-label={reviewText.trick(index)}>
          {plays.map(({ seat, card, counts_as }) => (
            <li key={card}>
              <Card card={card} countsAs={counts_as} marked={seat === winner} />
              <bdi>{names[seat]}</bdi>
              {seat === winner && <span class="unseen">{tableText.tookIt}</span>}
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}
