import { Card } from "../../components/Card";
import fieldStyles from "../../components/fields.module.css";
import { Sheet } from "../../components/Sheet";
import type { OpenHand, SeatNumber, SoloSetup, View } from "../../protocol/types";
import { JOKER } from "../../protocol/values";
import { cardName, suitName } from "../../text/cards";
import { linkText } from "../../text/challenge";
import { People } from "../../text/people";
import { openHandText as text } from "../../text/solo";
import { SendButton } from "../challenge/SendButton";
import styles from "./OpenHandSheet.module.css";

interface Props {
  hand: OpenHand;
  view: View;
  setup: SoloSetup;
  onClose: () => void;
}

/** The last hand as it was dealt, with every card face up. */
export function OpenHandSheet({ hand, view, setup, onClose }: Props) {
  const { dealer, discard, result } = hand;
  const people = new People(
    view.table.seats.map(({ name }) => name),
    view.table.seats,
    view.you.seat,
  );
  const note = (seat: number) =>
    [
      seat === dealer && text.dealer,
      seat === result.maker && text.maker(suitName(result.trump ?? ""), result.alone),
    ]
      .filter(Boolean)
      .join(", ");

  const row = (name: string, detail: string, cards: string[] = []) => (
    <section key={name} class={styles.row} aria-label={name}>
      <h3>
        {name} <span class={fieldStyles.hint}>{detail}</span>
      </h3>
      <div class={styles.cards}>
        {cards.map((card) => (
          <Card
            key={card}
            card={card}
            countsAs={[hand.left_bower, JOKER].includes(card) ? result.trump : null}
            dimmed={card === discard}
          />
        ))}
      </div>
    </section>
  );

  return (
    <Sheet title={text.title(hand.number)} onClose={onClose} wide>
      <div class={styles.hands}>
        {people.sides.map((side) =>
          people
            .seatsOf(side)
            .map((seat) => row(people.subject(seat), note(seat), hand.hands[seat])),
        )}
        {row(text.kitty, text.kittyNote, [hand.upcard, ...hand.buried])}
        <p class="soft">
          {hand.exchanges?.map((one) => `${text.exchanged(people.subject(one.seat), one)} `)}
          {discard && text.discarded(people.subject(dealer), cardName(discard))}{" "}
          {people.say(result.sentence)}.
        </p>
      </div>
      {result.maker !== null && (
        <SendButton
          request={{
            type: "make_link",
            hands: [{ ...hand, dealer: dealer as SeatNumber }],
            whole_game: false,
            rules: setup.options,
            seat: view.you.seat as SeatNumber,
            score: result.points,
            opponents: setup.opponents,
            partner: setup.partner,
          }}
        >
          {linkText.sendHand(hand.number)}
        </SendButton>
      )}
    </Sheet>
  );
}
