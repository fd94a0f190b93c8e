import { useEffect, useState } from "preact/hooks";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { gameToReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Page } from "../../components/Page";
import type { ListedGame } from "../../device/finishedGame";
import { listFinishedGames } from "../../device/thisDevice";
import { libraryText as text } from "../../text/review";
import { ToBoard } from "../board/ToBoard";
import { GameList } from "./GameList";
import { Importer } from "./Importer";
import styles from "./Library.module.css";
import { Review } from "./Review";

/** The game that this history entry holds, or else the games to choose from. */
export default function ReviewRoute() {
  const record = gameToReview(useStore(router.visit));
  return record ? <Review key={record.openedAt} record={record} /> : <Library />;
}

/** The games to choose from: the player's finished ones, or a file to open. */
function Library() {
  const [games, setGames] = useState<ListedGame[]>();
  useEffect(() => {
    listFinishedGames().then(setGames);
  }, []);

  return (
    <Page title={text.title} wide>
      <ToBoard />
      <div class={styles.columns}>
        <section class={styles.column}>
          <h2>{text.history}</h2>
          {games?.length === 0 && <NoGames />}
          {games?.length ? <GameList games={games} backTo="/review" /> : null}
        </section>
        <Importer />
      </div>
    </Page>
  );
}

function NoGames() {
  return (
    <div class={classes("panel", styles.box)}>
      <Icon name="graph" class={styles.emblem} />
      <h3>{text.none}</h3>
      <p class="soft">{text.noneDetail}</p>
      <Button kind="primary" icon="play" to="/solo">
        {text.playSolo}
      </Button>
    </div>
  );
}
