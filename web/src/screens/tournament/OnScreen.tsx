import type { InTournament } from "../room/room";
import { HallScreen } from "./HallScreen";
import type { Keeper } from "./hall";

/** The big screen of a tournament on a server. */
export function OnScreen({ connection, info, outage, view }: InTournament) {
  const keeper: Keeper = {
    ask: (command) => connection.send(command),
    paper: (kind) => connection.getPaper(kind),
    connection,
  };
  return <HallScreen view={view} keeper={keeper} info={info} outage={outage} />;
}
