import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { router } from "../../browser/router";
import type { GameToReview } from "../../coach/openReview";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { Refusal } from "../../offline/askServer";
import type { CoachMatchReply, CoachOpenReply } from "../../protocol/types";
import { common } from "../../text/common";
import { reviewText as text } from "../../text/review";
import { openFile, saveEgn } from "./egnFiles";
import { GameReview } from "./GameReview";
import { MatchGames } from "./MatchGames";
import styles from "./Review.module.css";

interface Props {
  record: GameToReview;
  /** News from the table that the player has stepped away from. */
  notice?: ComponentChildren;
}

/** Opens a record, and shows its game or lists its match's games. */
export function Review({ record, notice }: Props) {
  const { egn, backTo } = record;
  const onClose = () => router.backTo(backTo);
  const [game, setGame] = useState<CoachOpenReply | CoachMatchReply | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  useEffect(() => {
    if (failure) return;
    const stop = new AbortController();
    openFile(egn, stop.signal).then(setGame, (error) => stop.signal.aborted || setFailure(error));
    return () => {
      stop.abort();
      setGame(null);
    };
  }, [egn, failure]);

  const exporter = game?.type === "opened" && (
    <Button
      icon="download"
      label={text.export}
      onClick={() => saveEgn(egn, game.score, Date.now())}
    />
  );
  return (
    <div class={classes(notice && styles.withNotice)}>
      <div class={styles.scroller}>
        <Page title={text.title} back={onClose} actions={exporter} class={styles.page}>
          {failure ? (
            <Failure error={failure} onRetry={() => setFailure(null)} onClose={onClose} />
          ) : !game ? (
            <p class={styles.opening} role="status">
              {text.opening}
            </p>
          ) : game.type === "match" ? (
            <MatchGames match={game} />
          ) : game.hands.length ? (
            <GameReview game={game} record={record} />
          ) : (
            <Notice>{text.noHands}</Notice>
          )}
        </Page>
      </div>
      {notice && <div class={styles.notice}>{notice}</div>}
    </div>
  );
}

function Failure(props: { error: Error; onRetry: () => void; onClose: () => void }) {
  const refused = props.error instanceof Refusal;
  return (
    <div class={classes(styles.failure, "panel stack")}>
      <h2>{refused ? text.refused : common.unreachable.title}</h2>
      <Notice kind="error">
        <Words>{refused ? props.error.message : text.unreachable}</Words>
      </Notice>
      <Button kind="primary" onClick={refused ? props.onClose : props.onRetry}>
        {refused ? text.chooseAnother : common.tryAgain}
      </Button>
    </div>
  );
}
