/** Asks the server about this browser's person: their devices, a link, and their copy. */
import type {
  CollectReply,
  CollectRequest,
  DeviceLinkRequest,
  LinkView,
  PersonRequest,
  PersonView,
  SyncReply,
  SyncRequest,
} from "../protocol/types";
import { common } from "../text/common";
import { devicesText as text } from "../text/devices";
import { post, token } from "./identity";

/** The build fills this in. */
declare const CORE_VERSION: string;

type Unsigned<Request> = Request extends unknown ? Omit<Request, "token"> : never;

/** A request that failed. The message says why, for the player to read. */
export class ServerError extends Error {
  constructor(
    message: string,
    /** Whether the same request may work in a while. */
    readonly mayPass: boolean,
  ) {
    super(message);
  }
}

async function ask<Reply>(route: string, request: object): Promise<Reply> {
  const send = async () => {
    const body = { ...request, token: await token() };
    const response = await post(route, body, { "Euchre-Core": CORE_VERSION });
    return { status: response.status, reply: await response.json() };
  };
  const { status, reply } = await send().catch(() => {
    throw new ServerError(text.unreachable, true);
  });
  if (status === 200) return reply;
  if (reply.type === "outdated") throw new ServerError(common.outdated, false);
  throw new ServerError(reply.message ?? text.unreachable, status === 429 || status >= 500);
}

export const askAboutPerson = (request: Unsigned<PersonRequest>) =>
  ask<PersonView>("/api/person", request);

export const askAboutLink = (request: Unsigned<DeviceLinkRequest>) =>
  ask<LinkView>("/api/link", request);

export const exchangeWithCopy = (request: Unsigned<SyncRequest>) =>
  ask<SyncReply>("/api/copy", request);

export const askForGames = (request: Unsigned<CollectRequest>) =>
  ask<CollectReply>("/api/games", request);
