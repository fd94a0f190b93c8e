import type { View } from "../protocol/types";
import { isolated } from "./people";
import { remarks } from "./table";

/** What has happened between two views of a room that the screen alone would not explain. */
export function roomNews(before: View, now: View, withdrawn: Set<number>): string | undefined {
  return answerTo(before, now, withdrawn) ?? ownSeat(before, now) ?? atTheTable(before, now);
}

export const newLink = "The public link has changed. Send the new one, from Invite.";

/** A new remark that has no seat on the screen to appear at. */
export function overheard({ table: was }: View, now: View): string | undefined {
  const { remarks: said, seats, queue } = now.table;
  const latest = said[said.length - 1];
  if (!latest || JSON.stringify(was.remarks).includes(JSON.stringify(latest))) return undefined;
  const speaker = [...queue, ...(inGame(now) ? [] : seats)].find(
    ({ member }) => member === latest.member,
  );
  return speaker && `${isolated(speaker.name)}: ${remarks[latest.remark]}`;
}

const inGame = ({ table: { phase } }: View) => phase !== "lobby" && phase !== "game-over";

export const declined = "Your request was not granted.";

function answerTo(before: View, now: View, withdrawn: Set<number>): string | undefined {
  const request = before.you.claims?.own;
  if (!request || now.you.request !== null || withdrawn.has(request.id)) return undefined;
  if (request.wish === "to_control") {
    return now.you.control ? "This screen now runs the room." : declined;
  }
  const { member, seat } = now.you;
  const hasMovedOn = member !== before.you.member || seat !== before.you.seat;
  if (hasMovedOn) return undefined;
  const { seats, queue } = now.table;
  const owner = [...seats, ...queue].find((one) => one.member === request.person);
  return owner && !owner.away ? `${isolated(owner.name)} is here, and keeps the place.` : declined;
}

function ownSeat({ you: was }: View, { you }: View): string | undefined {
  const lostIt = was.seat !== null && you.seat === null && you.member !== null;
  return lostIt ? "You have no seat now, and are watching." : undefined;
}

function atTheTable(before: View, now: View): string | undefined {
  if (inGame(before) && now.table.phase === "lobby") return "The host ended the game.";
  const stillHere = [...now.table.seats, ...now.table.watchers].map(({ member }) => member);
  const seat = before.table.seats.findIndex(
    ({ member }) => member !== null && member !== before.you.member && !stillHere.includes(member),
  );
  const [was, is] = [before.table.seats[seat], now.table.seats[seat]];
  if (!was || !is) return undefined;
  const name = isolated(was.name);
  const isInLine = now.table.queue.some(({ member }) => member === was.member);
  if (isInLine && inGame(now) && !inGame(before)) return "The game starts with whoever is here.";
  if (is.kind === "person" && !isInLine && !inGame(now)) return undefined;
  if (is.kind === "person") return `${isolated(is.name)} takes ${name}’s seat.`;
  let went = was.away ? `${name}’s seat is given up.` : `${name} has left.`;
  if (now.table.removed.some((id) => id === was.member)) went = `The host has removed ${name}.`;
  return inGame(now) ? `${went} ${is.name}, a bot, plays on.` : went;
}
