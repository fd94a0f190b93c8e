import { toast } from "../../components/Toast";
import type {
  HallView,
  Paper,
  PaperKind,
  Refused,
  RoomInfo,
  TournamentCommand,
  TournamentView,
} from "../../protocol/types";
import type { hallText } from "../../text/hall";
import type { RoomConnection } from "../../transport/connection";

export type SheetName = keyof typeof hallText.sheets;

/** Where a tournament is kept: on a server, or on this device. */
export interface Keeper {
  ask(command: TournamentCommand): Promise<{ type: "done" | "night" } | Refused>;
  paper(kind: PaperKind): Promise<Paper | Refused>;
  /** Only if it is kept on a server. */
  connection?: RoomConnection;
}

/** What every part of a tournament's big screen is given. */
export interface Hall extends Omit<TournamentView, "hall">, HallView, Keeper {
  isHost: boolean;
  /** The ways in, unless the night is on this device alone. */
  info?: RoomInfo;
  open(sheet?: SheetName): void;
}

export interface HallProps {
  hall: Hall;
}

/** Sends a command, and says why if it is refused. Resolves to whether it was done. */
export async function send(keeper: Pick<Keeper, "ask">, command: TournamentCommand) {
  const answer = await keeper.ask(command);
  // The second of two taps needs no apology.
  if (answer.type === "refused" && answer.code !== "stale") toast(answer.message);
  return answer.type !== "refused";
}

/** With fixed partners, whoever is left over sits out until somebody else comes. */
export const withNoPartner = ({ night, entrants }: Hall) =>
  entrants
    .filter(({ present, partner }) => night.fixed_partners && present && !partner)
    .map(({ name }) => name);
