import { classes } from "../../components/classes";
import { Disclosure } from "../../components/Disclosure";
import type { Overview } from "../../protocol/types";
import { standingsText as text } from "../../text/tournament";
import styles from "./Standings.module.css";
import shared from "./tournament.module.css";

/** The table of standings. `me` is the entrant whose row stands out. */
export function Standings({ overview, me }: { overview: Overview; me?: number | null }) {
  // What decides the order comes last, and in bold.
  const figures = overview.fixed_partners
    ? (["points", "wins"] as const)
    : (["wins", "points"] as const);
  return (
    <table class={styles.figures}>
      <thead>
        <tr>
          <th scope="col" class={styles.place}>
            <span class="unseen">{text.place}</span>
          </th>
          <th scope="col" class={styles.name}>
            {text.title}
          </th>
          {figures.map((figure) => (
            <th key={figure} scope="col" class={styles.figure}>
              {text[figure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {overview.standings.map((line) => (
          <tr
            key={line.entrant}
            class={classes(line.entrant === me && styles.mine)}
            aria-current={line.entrant === me || undefined}
            data-standing={line.name}
            data-points={line.points}
          >
            <td class={styles.place}>{line.rank}</td>
            <td class={styles.name}>
              <span>
                <bdi translate={false}>{line.name}</bdi>
                {!line.present && <i>{text.gone}</i>}
              </span>
            </td>
            {figures.map((figure) => (
              <td key={figure}>{line[figure]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The scores that the host has changed, newest first, for everyone to see. */
export function Corrections({
  overview: { corrections, corrections_made: made },
}: {
  overview: Overview;
}) {
  if (!corrections.length) return null;
  return (
    <Disclosure title={`${text.corrections} (${made})`}>
      {made > corrections.length && <p class="soft">{text.latestOnly(corrections.length)}</p>}
      <ul class={shared.lines}>
        {[...corrections].reverse().map((correction, index) => (
          <li key={index}>{text.correction(correction)}</li>
        ))}
      </ul>
    </Disclosure>
  );
}
