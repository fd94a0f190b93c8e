import { useLayoutEffect, useState } from "preact/hooks";
import type { InTournament } from "../room/room";
import { AtTable } from "./phone/AtTable";
import { BetweenGames } from "./phone/BetweenGames";
import { Entering } from "./phone/Entering";
import { EntrantSheet, type SheetName } from "./phone/EntrantSheet";
import { playedHere } from "./shownTournament";

/** One entrant's phone, which follows them from table to table. */
export function OnPhone(tournament: InTournament) {
  const { overview, entry } = tournament.view;
  const [sheet, open] = useState<SheetName>();
  // The round whose ending has been read. Undoing a later one must not bring it back.
  const [leftRound, setLeftRound] = useState(0);
  const game = tournament.game?.game === entry.game ? tournament.game : undefined;
  const isOver = game?.table.phase === "game-over";

  // A sheet gets out of the way of a new round.
  useLayoutEffect(() => {
    open(undefined);
    setLeftRound((left) => Math.max(left, overview.round_id - 1));
  }, [overview.round_id, entry.entrant]);

  if (entry.entrant === null) return <Entering {...tournament} />;
  playedHere.add(tournament.info.id);
  const hasLeft = isOver && (leftRound >= overview.round_id || overview.stage === "finished");
  return (
    <>
      {game && !hasLeft ? (
        <AtTable
          key={entry.game}
          tournament={tournament}
          game={game}
          open={open}
          onLeave={() => setLeftRound(overview.round_id)}
        />
      ) : (
        <BetweenGames
          tournament={tournament}
          open={open}
          onEnding={game && (() => setLeftRound(0))}
        />
      )}
      {sheet && <EntrantSheet tournament={tournament} name={sheet} open={open} />}
    </>
  );
}
