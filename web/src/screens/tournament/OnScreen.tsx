import type { InTournament } from "../room/room";
import type { Backend } from "./shownTournament";
import { TournamentScreen } from "./TournamentScreen";

/** The big screen of a tournament on a server. */
export function OnScreen({ connection, info, outage, view }: InTournament) {
  const backend: Backend = {
    ask: (command) => connection.send(command),
    getExport: (kind) => connection.getExport(kind),
    connection,
  };
  return <TournamentScreen view={view} backend={backend} info={info} outage={outage} />;
}
