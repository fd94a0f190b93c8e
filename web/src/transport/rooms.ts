/** Makes rooms, and connects this browser to them. */

import { remembered, withDefaults } from "../browser/remembered";
import { href } from "../browser/router";
import type {
  NewRoom,
  NewTournament,
  Refused,
  Role,
  RoomInfo,
  TournamentSetup,
} from "../protocol/types";
import { RoomConnection } from "./connection";
import { network } from "./network";
import { randomHex, token } from "./token";

const NEW_ROOM_PATIENCE_MS = 20_000;

const lastRoom = remembered("room", 1, (found) => withDefaults({ code: "", id: "" }, found));

/** Makes a room that this browser has control of. Rejects if the server cannot be reached. */
export const makeRoom = () => make("/api/rooms", { token: token(), role: "screen" });

export const makeTournament = (setup: TournamentSetup) =>
  make("/api/tournaments", { token: token(), setup });

async function make(route: string, request: NewRoom | NewTournament): Promise<RoomInfo | Refused> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), NEW_ROOM_PATIENCE_MS);
  const response = await fetch(href(route), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: patience.signal,
  });
  const reply = await response.json();
  if (response.ok) lastRoom.set({ code: reply.code, id: reply.id });
  return reply;
}

export function connectTo(code: string, role: Role, id?: string): RoomConnection {
  const browser = { network, token, lastRoom, newId: () => randomHex(8) };
  return new RoomConnection(code, role, browser, id);
}
