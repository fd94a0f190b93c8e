import { useStore } from "../browser/store";
import { classes } from "../components/classes";
import { Icon } from "../components/Icon";
import { SuitIcon } from "../components/SuitIcon";
import { settings } from "../device/settings";
import { personIn } from "../text/people";
import { remarks, seatNote, sitsOut, spokenBid, tableText as text } from "../text/table";
import { Backs } from "./Backs";
import { Clock } from "./Clock";
import { Player } from "./Players";
import styles from "./Seat.module.css";
import { type PublicScene, placeOf, type SeatedPlayer, towards } from "./scene";

/** One player at the table: their name, their latest bid and the backs of their cards. */
export function Seat({ seat, scene }: { seat: number; scene: PublicScene }) {
  const { table, hand, people } = scene;
  const player = table.seats[seat] as SeatedPlayer;
  const own = seat === people.me;
  const bid = hand.result ? null : hand.bids[seat];
  const timedOut = table.cue?.timed_out && table.cue.seat === seat;
  const note = timedOut ? text.timeRanOut : seatNote(player, seat, hand);
  const said = table.remarks?.find(({ member }) => member === player.member);
  const heard = useStore(settings).tableTalk && said;
  const onTurn = hand.turn === seat;
  return (
    <div
      class={classes(
        styles.seat,
        styles[placeOf(seat, scene)],
        people.sideOf(seat) > 0 && styles.secondSide,
        onTurn && styles.onTurn,
        heard && onTurn && table.ms_left !== null && styles.timed,
      )}
      style={towards(seat, scene)}
    >
      {seat !== people.chair && !hand.result && !hand.revealed && (
        <Backs key={hand.number} count={hand.cards[seat] ?? 0} idle={sitsOut(seat, hand)} />
      )}
      <div class={styles.plate} data-part="seat" data-person={personIn(player)}>
        <Avatar player={player} own={own} />
        <span class={styles.words}>
          <Player class={styles.name} seat={seat} people={people} wraps={!note} />
          {note && <span class={styles.note}>{note}</span>}
          {onTurn && <span class="unseen">{text.onTurn}</span>}
        </span>
        {hand.maker === seat && hand.trump && (
          <span class={styles.trump}>
            <span class="unseen">{text.calledTrump}</span>
            <SuitIcon suit={hand.trump} disc />
          </span>
        )}
        {hand.dealer === seat && <span class={styles.dealer}>{text.dealer}</span>}
        {onTurn && <Clock key={table.step} class={styles.clock} table={table} aloud={own} />}
      </div>
      <span role={table.remarks && "status"}>
        {heard && (
          <b key={heard.remark} class={styles.remark} data-part="remark">
            <span class="unseen">{people.subject(seat)}: </span>
            {remarks[heard.remark]}
          </b>
        )}
      </span>
      {bid && (
        <span
          key={bid.action + bid.round}
          class={classes(styles.bid, bid.suit && styles.call)}
          data-part="bid"
        >
          {spokenBid(bid)}
        </span>
      )}
    </div>
  );
}

function Avatar({ player, own }: { player: SeatedPlayer; own: boolean }) {
  const icon = player.kind !== "person" || player.stand_in ? "bot" : player.away && "away";
  const initial = Array.from(player.name)[0]?.toUpperCase() ?? "";
  // Half of a flag or of a joined emoji would be nonsense, so only a plain letter is an initial.
  const isLetter = initial !== initial.toLowerCase();
  return (
    <span class={styles.avatar} aria-hidden="true">
      {icon || own || !isLetter ? <Icon name={icon || "person"} /> : initial}
    </span>
  );
}
