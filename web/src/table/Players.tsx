import { classes } from "../components/classes";
import { Name } from "../components/Name";
import type { People } from "../text/people";
import styles from "./Players.module.css";

interface Props {
  people: People;
  class?: string;
}

/** A player's name, or "You". */
export function Player(props: Props & { seat: number; wraps?: boolean }) {
  const { seat, people, ...rest } = props;
  if (seat === people.me) return <span class={props.class}>{people.subject(seat)}</span>;
  return <Name name={people.names[seat] ?? ""} among={people.names} {...rest} />;
}

/** One line that ends in a player: "Goes to Ana". Only the name is ever shortened. */
export function Who({ words, seat, people }: Props & { words: string; seat: number }) {
  return (
    <span class={styles.who}>
      {`${words} `}
      {seat === people.me ? people.object(seat) : <Player seat={seat} people={people} />}
    </span>
  );
}

/** A side's names, one above the other. */
export function Partners({ side, people, class: extra }: Props & { side: number }) {
  return (
    <b class={classes(styles.partners, extra)}>
      {people.seatsOf(side).map((seat) => (
        <Player key={seat} seat={seat} people={people} />
      ))}
    </b>
  );
}
