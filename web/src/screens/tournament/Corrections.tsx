import { Disclosure } from "../../components/Disclosure";
import type { Overview } from "../../protocol/types";
import { standingsText as text } from "../../text/tournament";
import styles from "./tournament.module.css";

export function Corrections({
  overview: { corrections, corrections_made: made },
}: {
  overview: Overview;
}) {
  if (!corrections.length) return null;
  return (
    <Disclosure title={`${text.corrections} (${made})`}>
      {made > corrections.length && <p class="soft">{text.latestOnly(corrections.length)}</p>}
      <ul class={styles.lines}>
        {[...corrections].reverse().map((correction, index) => (
          <li key={index}>{text.correction(correction)}</li>
        ))}
      </ul>
    </Disclosure>
  );
}
