/** Who is in line for a seat, and what the screens say of them. */

import type { TableView } from "../../protocol/types";
import { lobbyText as text } from "../../text/room";

export const inLine = ({ queue }: TableView) => queue.filter((one) => !one.stepped_out);

/** Those who would come in, in order. Whoever is passed over keeps their place. */
export const ready = (table: TableView) => inLine(table).filter((one) => !one.away);

/** "Next up: …", with up to `most` names. It is empty if nobody is. */
export function whoIsNext(table: TableView, most: number): string {
  const names = ready(table).map(({ name }) => name);
  return names.length ? text.nextUp(names, most) : "";
}

/** The same for those whose phones are asleep, who keep their place. */
export function whoIsAsleep(table: TableView, most: number): string {
  const names = inLine(table)
    .filter((one) => one.away)
    .map(({ name }) => name);
  return names.length ? text.asleep(names, most) : "";
}
