import { useState } from "preact/hooks";
import { Choices, Idea } from "../../coach/Why";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Sheet } from "../../components/Sheet";
import type { NamedPuzzle } from "../../device/learning";
import type { PosedAnswer, PosedPuzzle, View } from "../../protocol/types";
import { HandScreen } from "../../table/HandScreen";
import { coachText } from "../../text/coach";
import { puzzleText as text } from "../../text/puzzles";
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

/** One puzzle at the table. It takes one answer, and then explains every choice. */
export function PuzzleTable({ puzzle, posed, question, onward, onAnswer, onNext }: Props) {
  const [chosen, setChosen] = useState<PosedAnswer>();
  const [sheet, setSheet] = useState<"answer" | "tricks">();
  const close = () => setSheet(undefined);
  const { view, tricks, answers } = posed;
  const [best] = answers;

  function choose(action: string) {
    const answer = answers.find((one) => one.action === action);
    if (!answer || chosen) return false;
    setChosen(answer);
    setSheet("answer");
    onAnswer(answer.right);
    return true;
  }

  const verdict = chosen === best ? text.right : chosen?.right ? text.tied : text.wrong;
  const choices = answers.map((answer) => ({
    ...answer,
    stands: answer.right,
    note: [
      answer === chosen && text.yours,
      answer === best ? text.best : answer.right && text.asGood,
      coachText.worth(answer.points),
    ]
      .filter(Boolean)
      .join(" · "),
  }));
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
        chosen &&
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
      {sheet === "answer" && (
        <Sheet title={verdict} onClose={close} footer={next}>
          <Idea name={puzzle.idea} />
          <p>
            <Words>{posed.sentence}</Words> {!chosen?.right && !puzzle.grade && text.comesBack}
          </p>
          <Choices choices={choices} />
        </Sheet>
      )}
    </HandScreen>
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
