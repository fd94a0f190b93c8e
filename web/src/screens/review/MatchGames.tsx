import { useState } from "preact/hooks";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { Disclosure } from "../../components/Disclosure";
import { Icon } from "../../components/Icon";
import { TextField } from "../../components/TextField";
import { USUAL_SEATS } from "../../protocol/generated/usual";
import type { CoachMatchReply, ListedGame } from "../../protocol/types";
import { People } from "../../text/people";
import { matchText as text } from "../../text/review";
import styles from "./GameList.module.css";

const GAMES_AT_A_TIME = 30;

/** The games of a match file, such as a tournament's. Each that has its hands opens a review. */
export function MatchGames({ match }: { match: CoachMatchReply }) {
  const [sought, setSought] = useState("");
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const isSought = (name: string) => name.toLowerCase().includes(sought.trim().toLowerCase());
  const games = match.games.filter(({ names }) => names.some(isSought));
  return (
    <>
      <h2 dir="auto">{match.title || text.untitled}</h2>
      {match.totals.length > 0 && (
        <Disclosure title={text.totals}>
          {match.totals.map(({ name, points }, index) => (
            <p key={index}>{text.total(name, points)}</p>
          ))}
        </Disclosure>
      )}
      <TextField label={text.find} value={sought} onChange={setSought} />
      {!games.length && <p class="soft">{text.noGames}</p>}
      <ul class={styles.games}>
        {games.slice(0, shown).map((game, index) => (
          <Game
            key={index}
            game={game}
            seat={sought.trim() ? game.names.findIndex(isSought) : null}
          />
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

function Game({ game, seat }: { game: ListedGame; seat: number | null }) {
  const { title, names, score, egn } = game;
  const open = () => egn && openReview({ egn, seat, backTo: "/review" });
  return (
    <li class="panel">
      <button type="button" class={styles.game} disabled={!egn} onClick={open}>
        <span class={styles.mark}>
          <Icon name={egn ? "graph" : "pencil"} />
        </span>
        <span>
          <b dir="auto">{title}</b> {!egn && <span class={styles.when}>{text.scoreOnly}</span>}
          <span class={styles.against}>{text.sides(new People(names, USUAL_SEATS), score)}</span>
        </span>
      </button>
    </li>
  );
}
