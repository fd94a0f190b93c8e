"""`euchre replay`: checks and scores a game record."""

import json

from euchre.cli.record_file import AsJson, RecordFile, load_record
from euchre.coach.sentences.results import pair, result_sentence
from euchre.rules import Board


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check an EGN game record against the rules, and score it."""
    record = load_record(file)
    scores = record.scores
    if as_json:
        deals = [_deal(hand.board) for hand in record.hands]
        print(json.dumps({"deals": deals, "score": scores[-1]}, separators=(",", ":")))
        return
    if record.title:
        print(record.title)
    for number, (hand, score) in enumerate(zip(record.hands, scores[1:], strict=True), 1):
        sentence = result_sentence(hand.board, record.names)
        print(f"Deal {number:<3} {score[0]:>2}-{score[1]:<2}  {sentence}")
    totals = ", ".join(f"{pair(record.names, side)} {scores[-1][side]}" for side in (0, 1))
    ending = "" if record.winner is None else f" {pair(record.names, record.winner)} win."
    print(f"{totals}.{ending}")


def _deal(board: Board) -> dict[str, object]:
    return {
        "maker": board.contract.maker if board.contract else None,
        "trump": board.trump,
        "alone": board.sitting_out is not None,
        "trick_winners": [trick.winner for trick in board.tricks],
        "points": board.result.points if board.result else None,
    }
