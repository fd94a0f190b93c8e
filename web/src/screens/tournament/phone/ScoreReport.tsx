import { useState } from "preact/hooks";
import { Button } from "../../../components/Button";
import { Sheet } from "../../../components/Sheet";
import { toast } from "../../../components/Toast";
import type { MatchView, ScoreView } from "../../../protocol/types";
import { optionsLine } from "../../../text/options";
import { rulesOf, entrantText as text } from "../../../text/tournament";
import type { InTournament } from "../../room/room";
import { ScoreForm } from "../ScoreForm";
import styles from "../tournament.module.css";
import { Score } from "./Score";

interface Props {
  tournament: InTournament;
  match: MatchView;
  side: number;
}

/** With real cards, one side enters the score and the other confirms it. */
export function ScoreReport({ tournament: { connection, view }, match, side }: Props) {
  const [typing, setTyping] = useState(false);
  const { report, names } = match;
  const give = ({ points, loners }: ScoreView) =>
    connection.send({ type: "report_score", round: view.overview.round_id, points, loners });
  const confirm = async (score: ScoreView) => {
    const answer = await give(score);
    if (answer.type === "refused") toast(answer.message);
  };
  const isTheirs = report && report.side !== side;
  const type = () => setTyping(true);
  return (
    <>
      {/* In a notice, so that the guard holds its buttons if the score changes under a finger. */}
      <div class={styles.tight} role="status">
        {isTheirs && <h3>{text.isRight}</h3>}
        {report ? (
          <Score score={report} names={names} />
        ) : (
          <p>{match.damaged ? text.damaged : text.realCards}</p>
        )}
        {/* Nothing else tells a table with real cards when to stop. */}
        {!report && <p class="soft">{optionsLine(rulesOf(view.overview))}</p>}
        {report && !isTheirs && <p class="soft">{text.toConfirm}</p>}
        {isTheirs && (
          <Button kind="primary" large onClick={() => confirm(report)}>
            {text.confirm}
          </Button>
        )}
        <Button kind={report ? "plain" : "primary"} large={!report} onClick={type}>
          {isTheirs ? text.dispute : report ? text.change : text.enterScore}
        </Button>
      </div>
      {typing && (
        <Sheet title={text.enterScore} onClose={() => setTyping(false)}>
          <ScoreForm
            round={view.overview.round_id}
            match={match}
            submit={text.sendScore}
            onSubmit={give}
            onDone={() => setTyping(false)}
          />
        </Sheet>
      )}
    </>
  );
}
