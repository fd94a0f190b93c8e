"""Sets a puzzle out as a solo table, with its solver in the player's chair."""

from euchre.bots import Level
from euchre.coach.hand_records import read_hand
from euchre.coach.ideas import sentence_of
from euchre.coach.messages import HandRecord
from euchre.coach.outlook import outlook
from euchre.coach.words import label
from euchre.notation.record import RecordedHand
from euchre.play import PacedGame
from euchre.play.hand_view import trick_view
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
from euchre.solo.puzzles.messages import PosedPuzzle, Puzzle
from euchre.solo.view import SEAT, solo_view


def pose(puzzle: Puzzle) -> PosedPuzzle:
    try:
        return _posed(puzzle, game_of(puzzle["record"]))
    except (EuchreError, KeyError, ValueError) as error:
        raise RefusalError("damaged_save", f"This puzzle is damaged: {error}.") from None


def game_of(record: HandRecord) -> Game:
    recorded, score, hands_left = read_hand(record)
    seat = recorded.board.turn
    if seat is None:
        raise ParseError("its hand is over")
    options = lasting(recorded.options, hands_left) if hands_left else recorded.options
    hand = RecordedHand.of(recorded.deal.seen_from(seat), options, recorded.actions).live
    first, second = score or (0, 0)
    return Game(hand, (), (second, first) if side_of(seat) else (first, second))


def _posed(puzzle: Puzzle, game: Game) -> PosedPuzzle:
    board, answers = game.hand.board, puzzle["answers"]
    actions = [parse_action(answer["action"]) for answer in answers]
    if set(actions) != set(game.legal_actions):
        raise ParseError("its answers are not its legal moves")
    return {
        "type": "posed",
        "view": solo_view(PacedGame(game), dict.fromkeys(SEATS, Level.HARD), "normal", hints=False),
        "tricks": [trick_view(board, trick, full=True) for trick in board.tricks],
        "answers": [
            {
                **answer,
                "label": label(action, board),
                "outlook": outlook(board, action, answer["outcomes"]),
            }
            for answer, action in zip(answers, actions, strict=True)
        ],
        "sentence": sentence_of(puzzle["idea"], game.view(SEAT), actions[0]),
    }
