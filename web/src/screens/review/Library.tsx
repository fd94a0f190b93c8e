import "./Library.css";
import { useEffect, useState } from "preact/hooks";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Page } from "../../components/Page";
import { type FinishedGame, listFinishedGames } from "../../device/history";
import { libraryText as text } from "../../text/review";
import { saveEgn } from "./egnFiles";
import { Importer } from "./Importer";

const GAMES_AT_A_TIME = 8;

export function Library() {
  const [games, setGames] = useState<FinishedGame[]>();
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  useEffect(() => {
    listFinishedGames().then(setGames);
  }, []);

  return (
    <Page title={text.title} wide class="library">
      <section class="stack">
        <h2>{text.history}</h2>
        {games?.length === 0 && <NoGames />}
        {games?.length ? (
          <ul class="library-games">
            {games.slice(0, shown).map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        ) : null}
        {games && games.length > shown && (
          <Button kind="quiet" onClick={() => setShown(shown * 3)}>
            {text.more}
          </Button>
        )}
      </section>
      <Importer />
    </Page>
  );
}

function GameRow({ game }: { game: FinishedGame }) {
  const result = text.result(game.won, game.score);
  const when = text.when(game.finishedAt);
  const open = () => openReview({ egn: game.egn, seat: game.seat, backTo: "/review" });
  return (
    <li class="panel">
      <button type="button" class="library-game" onClick={open}>
        <span class={classes("library-mark", game.won && "library-won")}>
          <Icon name={game.won ? "crown" : "graph"} />
        </span>
        <span>
          <b>{result}</b> <span class="soft library-when">{when}</span>
          <span class="soft library-against">{text.against(game.opponents, game.assisted)}</span>
        </span>
      </button>
      <Button
        kind="quiet"
        icon="download"
        label={text.export(`${result}, ${when}`)}
        onClick={() => saveEgn(game.egn, game.score)}
      />
    </li>
  );
}

function NoGames() {
  return (
    <div class="panel library-box">
      <Icon name="graph" />
      <h3>{text.none}</h3>
      <p class="soft">{text.noneDetail}</p>
      <Button kind="primary" icon="play" to="/solo">
        {text.playSolo}
      </Button>
    </div>
  );
}
