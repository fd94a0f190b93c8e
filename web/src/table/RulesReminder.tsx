import { Card } from "../components/Card";
import { classes } from "../components/classes";
import { Differences } from "../components/houseRules/Differences";
import { OPTIONS, ORDER, SCORING, TOPICS } from "../protocol/generated/rulebook";
import { under, unusual } from "../protocol/rulebook";
import type { GameOptions, HandView } from "../protocol/types";
import { type Suit, TRUMPLESS, upcardSuit } from "../protocol/values";
import { houseRulesText } from "../text/houseRules";
import { reminderText as text } from "../text/rulesReminder";
import styles from "./RulesReminder.module.css";

interface Props {
  options: GameOptions;
  hand: HandView | null;
}

export function RulesReminder({ options, hand }: Props) {
  const { suit, caption } = trumpToShow(hand);
  const trumps = under(options, ORDER)[suit];
  return (
    <div class={classes(styles.rules, "stack")}>
      {unusual(options, OPTIONS).length > 0 && (
        <section class="panel">
          <h3>{houseRulesText.differences}</h3>
          <Differences options={options} />
        </section>
      )}
      <section>
        <h3>{text.trumpOrder}</h3>
        <p class="soft">{caption(suit)}</p>
        <div class={styles.trumps} style={{ "--overlapped": trumps.length - 1 }}>
          {trumps.map((shown) => (
            <Card key={shown.card} {...shown} />
          ))}
        </div>
        <p class="soft">{text.bowers}</p>
      </section>
      {[...TOPICS, text.play].map((topic) => {
        const rules = OPTIONS.filter((entry) => entry.topic === topic);
        const words = [text.basics[topic], ...rules.map(({ rule }) => under(options, rule))];
        return (
          words.some(Boolean) && (
            <section key={topic}>
              <h3>{topic}</h3>
              <p class="soft">{words.filter(Boolean).join(" ")}</p>
            </section>
          )
        );
      })}
      <section>
        <h3>{text.scoring}</h3>
        <dl class={styles.scores}>
          {under(options, SCORING).map((row) => (
            <Row
              key={text.result(row)}
              name={text.result(row)}
              points={row.makers || row.defenders}
            />
          ))}
          {options.hands ? (
            <Row name={text.handsInAGame} points={options.hands} />
          ) : (
            <Row name={text.toWin} points={options.target} />
          )}
        </dl>
      </section>
    </div>
  );
}

function Row({ name, points }: { name: string; points: number }) {
  return (
    <div>
      <dt class="soft">{name}</dt>
      <dd>{points}</dd>
    </div>
  );
}

/** This hand's trump, or the suit on offer, or else any suit but one that was turned down. */
function trumpToShow(hand: Props["hand"]): { suit: Suit; caption: (suit: Suit) => string } {
  if (hand?.trump === TRUMPLESS) return { suit: "H", caption: text.trumpless };
  if (hand?.trump) return { suit: hand.trump as Suit, caption: text.isTrump };
  const upcard = hand && upcardSuit(hand);
  if (upcard && hand.upcard_state === "up") return { suit: upcard, caption: text.ifOrdered };
  return { suit: upcard === "H" ? "S" : "H", caption: text.forExample };
}
