import { useState } from "preact/hooks";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import type { FinishedGame } from "../../device/finishedGame";
import { libraryText as text } from "../../text/review";
import { gameResult } from "../../text/tableExtras";
import { saveEgn } from "./egnFiles";
import styles from "./GameList.module.css";

const GAMES_AT_A_TIME = 8;

/** Finished games, each of which opens its review. Back from there leads to `backTo`. */
export function GameList({ games, backTo }: { games: FinishedGame[]; backTo: string }) {
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  return (
    <>
      <ul class={styles.games}>
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} backTo={backTo} />
        ))}
      </ul>
      {games.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown * 3)}>
          {text.more}
        </Button>
      )}
    </>
  );
}

function GameRow({ game, backTo }: { game: FinishedGame; backTo: string }) {
  const result = gameResult(game);
  const when = text.when(game.finishedAt);
  const own = { playedAt: game.finishedAt, opponents: game.opponents, partner: game.partner };
  const open = () => openReview({ egn: game.egn, seat: game.seat, own, backTo });
  return (
    <li class="panel">
      <button type="button" class={styles.game} onClick={open}>
        <span class={classes(styles.mark, game.won && styles.won)}>
          <Icon name={game.won ? "crown" : "graph"} />
        </span>
        <span>
          <b>{result}</b> <span class={styles.when}>{when}</span>
          <span class={styles.against}>{text.against(game.opponents, game.assisted)}</span>
        </span>
      </button>
      <Button
        kind="quiet"
        icon="download"
        label={text.export(`${result}, ${when}`)}
        onClick={() => saveEgn(game.egn, game.score, game.finishedAt)}
      />
    </li>
  );
}
