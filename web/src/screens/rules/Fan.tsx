import type { ComponentProps } from "preact";
import { Card } from "../../components/Card";
import { USUAL } from "../../protocol/generated/usual";
import { type Described, rankings } from "./described";
import styles from "./Fan.module.css";

/** Cards spread as a player holds them. */
export function Fan({ cards }: { cards: ComponentProps<typeof Card>[] }) {
  return (
    <span class={styles.fan}>
      {cards.map((card, index) => (
        <span key={card.card} style={{ "--from-middle": index - (cards.length - 1) / 2 }}>
          <Card {...card} />
        </span>
      ))}
    </span>
  );
}

/** The five highest trumps under these options, with hearts as trump. */
export function BestHand({ options = USUAL }: Partial<Described>) {
  return (
    <Fan
      cards={rankings(options)
        .H.H.slice(0, 5)
        .map((card) => ({ card }))}
    />
  );
}
