"""A recorded hand as face-up tables, so that a client can step through it knowing no rules."""

from euchre.coach.messages import ReplayFrame
from euchre.coach.words import label
from euchre.notation.record import RecordedHand
from euchre.play.hand_view import PHASES, hand_view
from euchre.play.revealed import Revealed
from euchre.play.views import HandView
from euchre.rules import SEATS, BySide


def frames(hand: RecordedHand, number: int, score_before: BySide) -> list[ReplayFrame]:
    steps = range(len(hand.boards))
    return [_frame(hand, step, _view(hand, step, number, score_before)) for step in steps]


def _view(hand: RecordedHand, step: int, number: int, score_before: BySide) -> HandView:
    board = hand.boards[step]
    holdings = [hand.holding(seat, step) for seat in SEATS]
    buried, legal = hand.buried_before(step), hand.legal_actions(step)
    revealed = Revealed(holdings, buried, hand.discard(step), legal)
    full_trick = bool(board.tricks) and board.trick is None
    # Nobody sweeps a replay: a full trick stays up while its winner chooses the next lead.
    return {**hand_view(board, number, score_before, full_trick, revealed), "turn": board.turn}


def _frame(hand: RecordedHand, step: int, view: HandView) -> ReplayFrame:
    board, acted = hand.boards[step], step < len(hand.actions)
    return {
        "view": view,
        "phase": PHASES[board.phase],
        "action": str(hand.actions[step]) if acted else None,
        "label": label(hand.actions[step], board) if acted else None,
        "legal": [str(action) for action in hand.legal_actions(step)],
        "gradable": hand.is_gradable(step),
        "comments": list(hand.comments.get(step, ())),
    }
