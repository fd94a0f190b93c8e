import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { router } from "../../browser/router";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { toast } from "../../components/Toast";
import type { ListedGame } from "../../device/finishedGame";
import { gameStore } from "../../device/thisDevice";
import { gameListText as text } from "../../text/stats";
import { gameResult } from "../../text/tableExtras";
import { saveEgn } from "./egnFiles";
import styles from "./GameList.module.css";

const GAMES_AT_FIRST = 8;
const MOST_ADDED = 200;

interface Props {
  games: ListedGame[];
  /** Where Back leads from a review. */
  backTo: string;
  /** The points that the player's moves lost in a game, once it is graded. */
  lostIn?: (game: ListedGame) => number | undefined;
}

/** Finished games, each of which opens its review. */
export function GameList({ games, backTo, lostIn }: Props) {
  const [{ shown, before }, setCounts] = useState({ shown: GAMES_AT_FIRST, before: 0 });
  const list = useRef<HTMLUListElement>(null);
  // A keyboard carries on from the first game that was added.
  useLayoutEffect(() => {
    if (before) list.current?.children[before]?.querySelector("button")?.focus();
  }, [before]);
  const showMore = () =>
    setCounts({ shown: shown + Math.min(2 * shown, MOST_ADDED), before: shown });
  return (
    <>
      <ul class={styles.games} ref={list}>
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} backTo={backTo} lost={lostIn?.(game)} />
        ))}
      </ul>
      {games.length > shown && (
        <Button kind="quiet" onClick={showMore}>
          {text.more}
        </Button>
      )}
    </>
  );
}

function GameRow({ game, backTo, lost }: { game: ListedGame; backTo: string; lost?: number }) {
  const { id, seat, opponents, partner } = game;
  const result = gameResult(game);
  const when = text.when(game.finishedAt);
  const withCards = (use: (egn: string) => void) => async () => {
    const visit = router.visit.value;
    const whole = await gameStore.whole(id);
    if (!whole) toast(text.unreadable);
    // Unless they have left, or an earlier tap has opened it.
    else if (router.visit.value === visit) use(whole.egn);
  };
  const own = { id, opponents: opponents ?? undefined, partner: partner ?? undefined };
  return (
    <li class="panel">
      <button
        type="button"
        class={styles.game}
        data-game={game.gameId}
        onClick={withCards((egn) => openReview({ egn, seat, own, backTo }))}
      >
        <span class={classes(styles.mark, game.won && styles.won)}>
          <Icon name={game.won ? "crown" : "graph"} />
        </span>
        <span class={styles.words}>
          <b>{result}</b> <span class={styles.when}>{when}</span>
          <span class={styles.against}>{text.about(game)}</span>
          {lost !== undefined && <span class={styles.against}>{text.lost(lost)}</span>}
        </span>
      </button>
      <Button
        kind="quiet"
        icon="download"
        label={text.export(`${result}, ${when}`)}
        onClick={withCards((egn) => saveEgn(egn, game.score, game.finishedAt))}
      />
    </li>
  );
}
