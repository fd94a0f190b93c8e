import { useState } from "preact/hooks";
import { localDate } from "../../browser/localDate";
import { router } from "../../browser/router";
import { Button } from "../../components/Button";
import { useTitle } from "../../components/hooks";
import { Message } from "../../components/Message";
import { randomId } from "../../device/gameStore";
import type { NamedPuzzle } from "../../device/learning";
import { VERSION } from "../../device/practiceRecord";
import { practice } from "../../device/thisDevice";
import { askToPose } from "../../offline/core";
import { puzzleText as text } from "../../text/puzzles";
import { useAnswer } from "../challenge/useAnswer";
import { PuzzleTable } from "./PuzzleTable";

/** A few puzzles, one after another. */
export function Run({ puzzles }: { puzzles: NamedPuzzle[] }) {
  const [index, setIndex] = useState(0);
  const [right, setRight] = useState(0);
  useTitle(text.title);
  const puzzle = puzzles[index];
  const toList = (
    <Button kind="primary" onClick={() => router.navigate("/puzzles", { replace: true })}>
      {text.toList}
    </Button>
  );
  if (!puzzle) return <Message title={text.done(right, puzzles.length)}>{toList}</Message>;

  function note(id: string, isRight: boolean) {
    if (isRight) setRight(right + 1);
    const attempt = { puzzle: id, day: localDate(Date.now()), right: isRight };
    practice.keep({ kind: "attempt", version: VERSION, id: `attempt:${randomId()}`, ...attempt });
  }

  return (
    <Posed
      key={puzzle.id}
      puzzle={puzzle}
      question={text.question(index + 1, puzzles.length, text.grades[puzzle.grade ?? 0] ?? "")}
      onward={index + 1 < puzzles.length ? text.next : text.finish}
      onAnswer={(isRight) => note(puzzle.id, isRight)}
      onNext={() => setIndex(index + 1)}
    />
  );
}

function Posed(props: Omit<Parameters<typeof PuzzleTable>[0], "posed">) {
  const { puzzle, onNext } = props;
  const { answer, waiting, isRefused } = useAnswer(
    () => askToPose(puzzle),
    puzzle.id,
    text.notOpened,
  );
  if (answer) return <PuzzleTable {...props} posed={answer} />;
  if (!isRefused) return waiting;
  return (
    <Message title={text.notOpened}>
      <Button onClick={onNext}>{text.skip}</Button>
    </Message>
  );
}
