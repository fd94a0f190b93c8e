import { Card } from "../components/Card";
import { classes } from "../components/classes";
import type { RevealedView } from "../protocol/types";
import { sitsOut } from "../text/table";
import { revealedText as text } from "../text/tableExtras";
import styles from "./Revealed.module.css";
import { type PublicScene, placeOf, towards } from "./scene";

/** The cards that a table usually hides: each hand behind its seat, and the kitty in the corners. */
export function Revealed({ scene, revealed }: { scene: PublicScene; revealed: RevealedView }) {
  const { table, hand, people, chosen } = scene;
  return (
    <>
      {revealed.hands.map((cards, seat) => {
        const hidden = cards.filter(({ card }) => card === null).length;
        return (
          <figure
            key={seat}
            class={classes(styles.hand, styles[placeOf(seat, scene)])}
            style={towards(seat, scene)}
            aria-label={text.cardsOf(people.object(seat))}
            data-part="revealed"
          >
            {cards.map(({ card, counts_as, action }, index) => {
              const marked = action !== null && action === chosen;
              return (
                <Card
                  key={card ?? index}
                  class={classes(styles.card, marked && styles.chosen)}
                  card={card}
                  countsAs={counts_as}
                  dimmed={sitsOut(seat, hand)}
                  marked={marked}
                />
              );
            })}
            {hidden > 0 && <span class="unseen">{text.faceDown(hidden)}</span>}
          </figure>
        );
      })}
      <div class={classes(styles.corner, styles.first)}>
        {/* Until the tricks begin, the upcard is in the middle. */}
        {table.phase === "play" && (
          <Pile name={text.upcard[hand.upcard_state]} cards={[hand.upcard]} />
        )}
        {revealed.discard && <Pile name={text.discard} cards={[revealed.discard]} />}
      </div>
      <div class={classes(styles.corner, styles.second)}>
        <Pile name={text.kitty} cards={revealed.buried} />
      </div>
    </>
  );
}

function Pile({ name, cards }: { name: string; cards: (string | null)[] }) {
  return (
    <figure class={styles.pile} data-part="pile">
      <div>
        {cards.map((card, index) => (
          <Card key={card ?? index} card={card} />
        ))}
      </div>
      <figcaption>{name}</figcaption>
    </figure>
  );
}
