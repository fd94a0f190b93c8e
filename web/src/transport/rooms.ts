/** Makes rooms, and connects this browser to them under its own token. */
import { persisted, withDefaults } from "../browser/persisted";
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
import type { Network } from "./socket";

const saved = persisted("token", 1, (found) =>
  typeof found === "string" && /^[0-9a-f]{32}$/.test(found) ? found : "",
);

/** Random bytes in hexadecimal. Plain HTTP has no `randomUUID`. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** The secret that owns this browser's seats and rooms. It never goes into an address. */
export function token(): string {
  if (!saved.value) saved.set(randomHex(16));
  return saved.value;
}

/** The browser's own WebSocket and page events, as a `ReconnectingSocket` needs them. */
const network: Network = {
  connect: () => new WebSocket(`${location.origin.replace("http", "ws")}${href("/ws")}`),

  serverAnswers: () =>
    fetch(href("/healthz"), { cache: "no-store" }).then(
      (response) => response.ok,
      () => false,
    ),

  isHidden: () => document.hidden,

  watchPage(listener) {
    const wake = () => listener("wake");
    const freeze = () => listener("freeze");
    const listen = (method: "addEventListener" | "removeEventListener") => {
      document[method]("visibilitychange", wake);
      window[method]("online", wake);
      window[method]("pageshow", wake);
      window[method]("pagehide", freeze);
    };
    listen("addEventListener");
    return () => listen("removeEventListener");
  },
};

const NEW_ROOM_TIMEOUT_MS = 20_000;

const lastRoom = persisted("room", 1, (found) => withDefaults({ code: "", id: "" }, found));

/** Makes a room that this browser has control of. Rejects if the server cannot be reached. */
export const makeRoom = () => make("/api/rooms", { token: token(), role: "screen" });

export const makeTournament = (setup: TournamentSetup) =>
  make("/api/tournaments", { token: token(), setup });

async function make(route: string, request: NewRoom | NewTournament): Promise<RoomInfo | Refused> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), NEW_ROOM_TIMEOUT_MS);
  const response = await fetch(href(route), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: timeout.signal,
  });
  const reply = await response.json();
  if (response.ok) lastRoom.set({ code: reply.code, id: reply.id });
  return reply;
}

export function connectTo(code: string, role: Role, id?: string): RoomConnection {
  const browser = { network, token, lastRoom, newId: () => randomHex(8) };
  return new RoomConnection(code, role, browser, id);
}
