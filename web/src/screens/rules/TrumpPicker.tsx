import { useState } from "preact/hooks";
import { Card } from "../../components/Card";
import { Choice } from "../../components/Choice";
import { classes } from "../../components/classes";
import { SuitIcon } from "../../components/SuitIcon";
import { type Suit, suitOf } from "../../protocol/values";
import { guideText } from "../../text/guide";
import { type Described, rankings } from "./described";
import facts from "./facts.json";
import styles from "./TrumpPicker.module.css";

const text = guideText.cards;

/**
 * The order of the rows. Suits of one colour are neighbours, so that the left bower has a short way
 * to go.
 */
const ROWS: Suit[] = ["H", "D", "S", "C"];
const CHOICES = ROWS.map((suit) => ({ value: suit, label: <SuitIcon suit={suit} disc /> }));

/** The deck in order of rank, which rearranges itself as the reader picks a trump suit. */
export function TrumpPicker({ options }: Described) {
  const [trump, setTrump] = useState<Suit>("H");
  const { right_bower: right, left_bower: left } = facts.trumps[trump];
  const suits = rankings(options)[trump];
  const [highest = right] = suits[trump];
  const places = ROWS.reduce<{ card: string; row: number; column: number }[]>(
    (all, suit, row) => all.concat(suits[suit].map((card, column) => ({ card, row, column }))),
    [],
  );
  // A card slides only if its element stays where it is in the document.
  places.sort((a, b) => a.card.localeCompare(b.card));

  return (
    <>
      <p class="soft">
        {text.deck(places.length, suits[trump].slice(-1)[0] ?? "", highest !== right)}
      </p>
      <div class={classes(styles.picker, "panel")} style={{ "--columns": suits[trump].length }}>
        <Choice label={text.pick} value={trump} choices={CHOICES} onChange={setTrump} />
        <div class={styles.deck} aria-hidden="true">
          <p class={styles.scale}>
            <span>{text.high}</span>
            <span>{text.low}</span>
          </p>
          <div class={styles.rows} data-part="ranking">
            <span class={styles.band} style={{ "--row": ROWS.indexOf(trump) }} />
            {places.map(({ card, row, column }) => (
              <span
                key={card}
                class={classes(styles.place, card === left && styles.traveller)}
                style={{ "--row": row, "--column": column }}
              >
                <Card
                  card={card}
                  countsAs={card === left ? trump : null}
                  marked={[highest, right, left].includes(card)}
                />
              </span>
            ))}
          </div>
        </div>
        <div class={styles.bowers} aria-live="polite" aria-atomic="true">
          {highest !== right && <Bower card={highest} title={text.joker} words={text.jokerIs} />}
          <Bower
            card={right}
            title={text.right}
            words={highest === right ? text.rightIs : text.rightIsNext}
          />
          <Bower
            card={left}
            countsAs={trump}
            title={text.left}
            words={text.leftIs(suitOf(left), trump)}
          />
        </div>
        <ul class="unseen">
          {ROWS.map((suit) => (
            <li key={suit}>{text.row(suit, suit === trump, suits[suit])}</li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Bower(props: { card: string; countsAs?: string; title: string; words: string }) {
  return (
    <div class={styles.bower}>
      <Card key={props.card} card={props.card} countsAs={props.countsAs} />
      <div>
        <h3>{props.title}</h3>
        <p class="soft">{props.words}</p>
      </div>
    </div>
  );
}
