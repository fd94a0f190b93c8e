import { useEffect, useState } from "preact/hooks";
import { Choices } from "../../coach/Choices";
import { consult } from "../../coach/consult";
import { Idea } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Sheet } from "../../components/Sheet";
import { toast } from "../../components/Toast";
import type { NamedPuzzle } from "../../device/learning";
import type { CoachGradeReply, PosedPuzzle, View } from "../../protocol/types";
import { HandScreen } from "../../table/HandScreen";
import { puzzleText as text } from "../../text/puzzles";
import { reviewText } from "../../text/review";
import { EarlierTricks } from "../review/EarlierTricks";

interface Props {
  puzzle: NamedPuzzle;
  posed: PosedPuzzle;
  question: string;
  /** The words on the button that leaves this puzzle. */
  onward: string;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
}

/** One puzzle at the table. It takes one answer, has it graded, and then explains every choice. */
export function PuzzleTable({ puzzle, posed, question, onward, onAnswer, onNext }: Props) {
  const [chosen, setChosen] = useState<string>();
  const [graded, setGraded] = useState<CoachGradeReply>();
  const [sheet, setSheet] = useState<"answer" | "tricks">();
  const close = () => setSheet(undefined);
  const { view, tricks } = posed;

  useEffect(() => {
    if (!chosen) return;
    const stop = new AbortController();
    const { actions } = puzzle.record;
    const record = { ...puzzle.record, actions: [...actions, chosen] };
    consult({ type: "grade", record, step: actions.length }, stop.signal).then(
      (reply) => {
        setGraded(reply);
        setSheet("answer");
        onAnswer(!reply.flagged);
      },
      () => {
        if (stop.signal.aborted) return;
        toast(reviewText.unreachable);
        setChosen(undefined);
      },
    );
    return () => stop.abort();
  }, [chosen]);

  function choose(action: string) {
    if (chosen) return false;
    setChosen(action);
    return true;
  }

  const verdict = graded ? verdictOn(graded) : reviewText.retry.checking;
  const next = (
    <Button kind="primary" data-testid="continue" onClick={onNext}>
      {onward}
    </Button>
  );
  return (
    <HandScreen
      view={chosen ? withNoMoves(view) : view}
      onAction={choose}
      banner={<Notice icon="learn">{question}</Notice>}
      prompt={chosen && verdict}
      toolbar={
        tricks.length > 1 && (
          <Button icon="eye" label={text.soFar} onClick={() => setSheet("tricks")} />
        )
      }
      menu={() => (
        <Button icon="skip" onClick={onNext}>
          {text.skip}
        </Button>
      )}
      actions={
        graded &&
        !sheet && (
          <>
            <Button onClick={() => setSheet("answer")}>{text.explain}</Button>
            {next}
          </>
        )
      }
    >
      {sheet === "tricks" && (
        <Sheet title={text.soFar} onClose={close}>
          <EarlierTricks tricks={tricks} names={view.table.seats.map(({ name }) => name)} />
        </Sheet>
      )}
      {sheet === "answer" && graded && (
        <Sheet title={verdict} onClose={close} footer={next}>
          <Explanation puzzle={puzzle} posed={posed} graded={graded} />
        </Sheet>
      )}
    </HandScreen>
  );
}

const verdictOn = ({ flagged, grade }: CoachGradeReply) =>
  flagged ? text.wrong : grade === "best" ? text.right : text.tied;

function Explanation(props: { puzzle: NamedPuzzle; posed: PosedPuzzle; graded: CoachGradeReply }) {
  const { puzzle, posed, graded } = props;
  // The coach may have changed its mind since the puzzle was stored.
  const stands = graded.best === puzzle.answers[0]?.action;
  return (
    <>
      <Idea name={stands ? posed.idea : graded.idea} />
      <p>
        <Words>{stands ? posed.sentence : graded.sentence}</Words>{" "}
        {graded.note && <Words>{graded.note}</Words>}{" "}
        {graded.flagged && !puzzle.grade && text.comesBack}
      </p>
      <Choices rows={graded.ranking} marked={{ action: graded.action, as: text.yours }} />
    </>
  );
}

const withNoMoves = ({ table, you }: View): View => ({
  table,
  you: {
    ...you,
    bids: [],
    cards: you.cards.map((held) => ({ ...held, action: null, refusal: null })),
  },
});
