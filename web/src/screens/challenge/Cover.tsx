import type { ComponentChildren } from "preact";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { Card } from "../../components/Card";
import { classes } from "../../components/classes";
import type { ChallengeRecord } from "../../device/practiceRecord";
import { netOf, challengeText as text } from "../../text/challenge";
import styles from "./challenge.module.css";

const CARD_BACKS = 4;

interface Props {
  heading: string;
  about: string;
  record?: ChallengeRecord;
  /** A friend's, which is shown only once the player has their own. */
  theirScore?: number[] | null;
  /** Where the review's Back leads. */
  address: string;
  onPlay: () => void;
  /** Buttons that go with the result. */
  children?: ComponentChildren;
}

/** A challenge before it is played, and its result afterwards. */
export function Cover({ heading, about, record, theirScore, address, onPlay, children }: Props) {
  const finished = record?.finished;
  if (!finished) {
    return (
      <section class={classes(styles.cover, "panel stack")}>
        <div class={styles.backs} aria-hidden="true">
          {Array.from({ length: CARD_BACKS }, (_, card) => (
            <Card key={card} card={null} />
          ))}
        </div>
        <h2>{heading}</h2>
        <p>{about}</p>
        <Button kind="primary" large icon="play" data-testid="start" onClick={onPlay}>
          {record ? text.resume : text.start}
        </Button>
        <p class="soft">{text.once}</p>
      </section>
    );
  }

  const { score, hard_score, nets, hard_nets } = finished.result;
  const { opponents, partner } = record.save.setup;
  const own = { id: record.id, opponents, partner };
  const results = { you: score, friend: theirScore, hard: hard_score };
  return (
    <section class={classes(styles.cover, "panel stack")} data-part="result">
      <h2>{heading}</h2>
      <dl class={styles.results}>
        {(["you", "friend", "hard"] as const).map((who) => {
          const result = results[who];
          return (
            result && (
              <div key={who} data-result={who}>
                <dt>{text[who]}</dt>
                <dd>
                  <b>{text.net(netOf(result))}</b> <span class="soft">{text.score(result)}</span>
                </dd>
              </div>
            )
          );
        })}
      </dl>
      <p>
        {text.verdict(
          netOf(score),
          netOf(theirScore ?? hard_score),
          text.rivals[theirScore ? "friend" : "hard"],
        )}
      </p>
      {!theirScore && (
        <ByHand
          rows={[
            [text.you, nets],
            [text.hard, hard_nets],
          ]}
        />
      )}
      {children}
      <Button
        icon="graph"
        onClick={() => openReview({ egn: finished.egn, seat: 0, own, backTo: address })}
      >
        {text.review}
      </Button>
    </section>
  );
}

function ByHand({ rows }: { rows: [string, number[]][] }) {
  return (
    <table class={styles.byHand}>
      <caption class="unseen">{text.byHand}</caption>
      <thead>
        <tr>
          <th scope="row">{text.hand}</th>
          {rows[0]?.[1].map((_, hand) => (
            <th key={hand} scope="col">
              {hand + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([who, nets]) => (
          <tr key={who}>
            <th scope="row">{who}</th>
            {nets.map((net, hand) => (
              <td key={hand}>{text.net(net)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
