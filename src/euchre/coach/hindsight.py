"""What each action would have scored with all cards showing. It never affects a grade."""

from euchre.analysis.position import Position
from euchre.analysis.solver import open_hand_points
from euchre.coach.messages import OpenHandVerdict
from euchre.coach.words import doing
from euchre.notation.record import RecordedHand
from euchre.rules import SEATS, Action, may_be_swapped


def hindsight(hand: RecordedHand, step: int, played: Action) -> OpenHandVerdict | None:
    """Each action's points with all cards showing, or None if a card that matters is unknown."""
    board = hand.boards[step]
    matter = SEATS if board.gift_is_due else board.players
    if not all(hand.is_known(seat, step) for seat in matter):
        return None
    if may_be_swapped(board) and not hand.top:
        return None
    holdings = tuple(tuple(sorted(hand.holding(seat, step))) for seat in SEATS)
    points = open_hand_points(Position(board, holdings, top=hand.top))
    actions = sorted(points, key=lambda action: (-points[action], action != played))
    best = actions[0]
    own = f"{doing(played, board)} {_worth(points[played])}"
    if points[actions[-1]] == points[best]:
        sentence = f"every choice {_worth(points[best])}"
    elif best == played:
        sentence = f"{own}, and nothing would have done better"
    else:
        sentence = f"{own}, while {doing(best, board)} {_worth(points[best])}"
    return {
        "actions": [{"action": str(action), "points": points[action]} for action in actions],
        "sentence": f"With all cards showing and perfect play, {sentence}.",
    }


def _worth(points: int) -> str:
    if not points:
        return "would have scored nothing"
    size = abs(points)
    return f"would have {'won' if points > 0 else 'lost'} {size} point{'s' * (size > 1)}"
