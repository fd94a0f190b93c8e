"""Puzzles: a decision to make, from the player's own mistakes or from those that we ship."""

from typing import Literal, TypedDict

from euchre.bots import Level
from euchre.coach.hand_records import read_hand
from euchre.coach.ideas import Skill, explain_by
from euchre.coach.messages import HandRecord
from euchre.notation.record import RecordedHand
from euchre.play import PacedGame
from euchre.play.hand_view import trick_view
from euchre.play.views import TrickView
from euchre.refusals import RefusalError
from euchre.rules import (
    SEATS,
    EuchreError,
    Game,
    ParseError,
    lasting,
    parse_action,
    side_of,
)
from euchre.solo.view import SEAT, solo_view
from euchre.table import View


class PuzzleAnswer(TypedDict):
    """A legal action, with the coach's figures for it."""

    action: str
    right: bool
    points: float
    cost: float
    error: float
    outcomes: dict[str, float]


class Puzzle(TypedDict):
    """A decision to make: that of the seat on turn after the record's last action.

    It is a stored format.
    """

    record: HandRecord
    idea: str | None
    skill: Skill
    answers: list[PuzzleAnswer]
    """Every legal action, the best first, as the coach saw them when the puzzle was made."""


class ShippedPuzzle(Puzzle):
    """A puzzle that comes with the game."""

    id: str
    grade: Literal[1, 2, 3]
    """1 if the easy bot gets it right, 2 if only medium does, and otherwise 3."""


class PoseRequest(TypedDict):
    type: Literal["pose"]
    puzzle: Puzzle


class PosedPuzzle(TypedDict):
    """A puzzle as a screen draws it. The coach grades its answer, as it would in a review."""

    type: Literal["posed"]
    view: View
    tricks: list[TrickView]
    """Those that have been played."""
    idea: str | None
    """The puzzle's, unless it was stored by a coach that named it wrongly."""
    sentence: str
    """That idea, as it applies to the first of the puzzle's answers."""


def pose(puzzle: Puzzle) -> PosedPuzzle:
    """Sets a puzzle out as a solo table, with its solver in the player's seat."""
    try:
        return _posed(puzzle, game_of(puzzle["record"]))
    except (EuchreError, KeyError, ValueError) as error:
        raise RefusalError("damaged_save", f"This puzzle is damaged: {error}.") from None


def game_of(record: HandRecord) -> Game:
    """The game at a puzzle's decision, turned so that the seat on turn is seat 0."""
    recorded, score, hands_left = read_hand(record)
    seat = recorded.board.turn
    if seat is None:
        raise ParseError("its hand is over")
    options = lasting(recorded.options, hands_left) if hands_left else recorded.options
    hand = RecordedHand.of_deal(recorded.deal.seen_from(seat), options, recorded.actions).live
    first, second = score or (0, 0)
    return Game(hand, (), (second, first) if side_of(seat) else (first, second))


def _posed(puzzle: Puzzle, game: Game) -> PosedPuzzle:
    board, answers = game.hand.board, puzzle["answers"]
    actions = [parse_action(answer["action"]) for answer in answers]
    if set(actions) != set(game.legal_actions):
        raise ParseError("its answers are not its legal moves")
    idea, sentence = explain_by(puzzle["idea"], game.view(SEAT), actions[0])
    return {
        "type": "posed",
        "view": solo_view(PacedGame(game), dict.fromkeys(SEATS, Level.HARD), "normal", hints=False),
        "tricks": [trick_view(board, trick, full=True) for trick in board.tricks],
        "idea": idea,
        "sentence": sentence,
    }
