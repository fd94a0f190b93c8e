/** What a viewer can do with a seat, and who is in line for one. */
import type { IconName } from "../../components/Icon";
import type { Command, PlayerView, SeatNumber, TableView } from "../../protocol/types";
import { lobbyText, noticeText, seatText as text } from "../../text/room";
import type { Room } from "./room";

export interface SeatChoice {
  label: string;
  icon: IconName;
  command: Command;
}

export const inGame = ({ phase }: TableView) => phase !== "lobby" && phase !== "game-over";

/** What to offer this viewer for a seat. The table has the last word on each. */
export function seatChoices({ table, you }: Room, seat: SeatNumber): SeatChoice[] {
  const player = table.seats[seat] as PlayerView;
  const playing = inGame(table);
  const choices: SeatChoice[] = [];
  const offer = (label: string, icon: IconName, command: Command) =>
    choices.push({ label, icon, command });

  if (you.seat === seat) {
    if (player.stand_in) offer(noticeText.takeBack, "person", { type: "take_back" });
    else if (playing) offer(text.standInForMe, "bot", { type: "stand_in", seat });
    if (!playing) offer(text.watchInstead, "eye", { type: "clear_seat", seat });
    return choices;
  }

  const watching = you.member !== null && you.seat === null;
  if (player.member === null && (watching || (you.member !== null && !playing))) {
    offer(text.sit, "person", { type: "sit", seat });
  }
  if (watching && player.away) offer(text.mine, "phone", { type: "ask_for_seat", seat });
  if (watching && player.away && (player.stand_in || player.replaceable || !playing)) {
    offer(text.takeOver, "person", { type: "ask_for_seat", seat, own_name: true });
  }
  if (you.has_a_say && player.replaceable && !player.stand_in) {
    offer(text.standIn, "bot", { type: "stand_in", seat });
  }
  if (!you.control || !you.has_a_say) return choices;

  if (!playing) {
    for (const { member, name } of [...table.watchers, ...table.seats]) {
      if (member === null || member === player.member) continue;
      if (member !== you.member) offer(text.put(name), "person", { type: "place", member, seat });
      else if (player.member !== null) offer(text.sit, "person", { type: "place", member, seat });
    }
  }
  const hasGone = player.away && (player.replaceable || player.stand_in);
  if (player.member !== null && (!playing || hasGone)) {
    offer(text.clear, "close", { type: "clear_seat", seat });
  }
  return choices;
}

export const inLine = ({ queue }: TableView) => queue.filter((one) => !one.stepped_out);

/** Those who would come in, in order. Whoever is passed over keeps their place. */
export const ready = (table: TableView) => inLine(table).filter((one) => !one.away);

/** "Next up: …", with up to `most` names. It is empty if nobody is. */
export function whoIsNext(table: TableView, most: number): string {
  const names = ready(table).map(({ name }) => name);
  return names.length ? lobbyText.nextUp(names, most) : "";
}

/** The same for those whose phones are asleep, who keep their place. */
export function whoIsAsleep(table: TableView, most: number): string {
  const names = inLine(table)
    .filter((one) => one.away)
    .map(({ name }) => name);
  return names.length ? lobbyText.asleep(names, most) : "";
}
