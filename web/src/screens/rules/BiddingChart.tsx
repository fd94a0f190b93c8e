import { useState } from "preact/hooks";
import { Words } from "../../coach/Words";
import { Card } from "../../components/Card";
import { Choice } from "../../components/Choice";
import { Link } from "../../components/Link";
import { chartText as text } from "../../text/board";
import { ToBoard } from "../board/ToBoard";
import styles from "./BiddingChart.module.css";
import chart from "./chart.json";

type Call = keyof typeof chart;

const CALLS = (Object.keys(chart) as Call[]).map((value) => ({ value, label: text.calls[value] }));

/** The weakest hands worth calling from each seat, as `scripts/bidding_chart.py` found them. */
export function BiddingChart() {
  const [call, setCall] = useState<Call>("order");
  return (
    <>
      <Choice label={text.call} hideLabel value={call} choices={CALLS} onChange={setCall} />
      <p role="status">
        <Words>{text.situations[call]}</Words>
      </p>
      <div class={styles.seats}>
        {chart[call].map((hands, seat) => (
          <div key={seat} class="panel">
            <h3>{text.seats[seat]}</h3>
            {hands.length === 0 && <p class="soft">{text.stuck}</p>}
            {hands.map(({ trumps, aces, cards, link }) => {
              const kind = <span>{text.kind(trumps, aces)}</span>;
              return link ? (
                <Link key={link} to={`/analyse?${link}`} class={styles.hand} data-chart={link}>
                  {kind}
                  <span class={styles.cards}>
                    {cards.map((card, index) => (
                      <span key={card} class={index < trumps ? styles.trump : undefined}>
                        <Card card={card} />
                      </span>
                    ))}
                  </span>
                </Link>
              ) : (
                <p key={`${trumps} ${aces}`} class={styles.hand}>
                  {kind} <span class="soft">{text.never}</span>
                </p>
              );
            })}
          </div>
        ))}
      </div>
      <ToBoard />
    </>
  );
}
