import { useState } from "preact/hooks";
import { classes } from "../components/classes";
import { useResize } from "../components/hooks";
import { SuitIcon } from "../components/SuitIcon";
import type { ResultView } from "../protocol/types";
import type { People } from "../text/people";
import { endingText as text } from "../text/tableExtras";
import { Partners } from "./Players";
import styles from "./ScoreSheet.module.css";

/** The least width of a hand's column, and of the sides' names, in em. */
const COLUMN = 1.85;
const NAMES = 3.6;

/** The running score, a column for each hand, in as few rows as there is room for. */
export function ScoreSheet({ hands, people }: { hands: ResultView[]; people: People }) {
  const [room, setRoom] = useState(hands.length);
  const sheet = useResize(
    (element) => {
      const width = element.clientWidth / Number.parseFloat(getComputedStyle(element).fontSize);
      const names = people.me === null ? Math.max(NAMES, 0.3 * width) : NAMES;
      setRoom(Math.max(1, Math.floor((width - names) / COLUMN)));
    },
    [people.me],
  );

  const rows = Math.ceil(hands.length / room);
  const perRow = Math.ceil(hands.length / rows);
  return (
    <div class={classes(styles.sheet, people.me === null && styles.named)} ref={sheet}>
      {Array.from({ length: rows }, (_, row) => (
        <Row key={row} hands={hands} from={row * perRow} count={perRow} people={people} />
      ))}
    </div>
  );
}

function Row(props: { hands: ResultView[]; from: number; count: number; people: People }) {
  const { from, count, people } = props;
  const columns = Array.from({ length: count }, (_, index) => props.hands[from + index]);
  return (
    <table aria-label={text.hands(from + 1, Math.min(from + count, props.hands.length))}>
      <tbody>
        <tr>
          <th scope="row" class={styles.trumps}>
            {text.trump}
          </th>
          {columns.map((hand, index) => (
            <td key={index}>{hand && (hand.trump ? <SuitIcon suit={hand.trump} disc /> : "–")}</td>
          ))}
        </tr>
        {people.sides.map((side) => (
          <tr key={side}>
            <th scope="row">
              {people.me === null ? (
                <Partners class={styles.partners} side={side} people={people} />
              ) : (
                people.side(side)
              )}
            </th>
            {columns.map((hand, index) => (
              <td key={index}>{hand && <Total hand={hand} side={side} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Total({ hand, side }: { hand: ResultView; side: number }) {
  if (!hand.points[side]) return <span class="soft">{hand.score[side]}</span>;
  const feat = text.feats[hand.outcome];
  return (
    <b class={classes(styles.scored, feat && styles.feat)} title={feat}>
      {hand.score[side]}
    </b>
  );
}
