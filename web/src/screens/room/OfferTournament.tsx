import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { lobbyText as text } from "../../text/room";
import type { Room, RoomProps } from "./room";

export const offersTournament = ({ table, you }: Room) =>
  table.crowded && !table.tournament && you.control && you.has_a_say;

/** With people enough for two tables, nobody need wait. The room is told the new code. */
export function OfferTournament({ room, class: extra }: RoomProps & { class?: string }) {
  if (!offersTournament(room)) return null;
  const { code, role, id } = room.connection;
  const setUp = () => navigate("/tournament", { state: { room: { code, role, id } } });
  return (
    <Button icon="crown" class={extra} onClick={setUp}>
      {text.runTournament}
    </Button>
  );
}
