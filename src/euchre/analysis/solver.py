"""Exact points with all cards showing: under perfect play, and when no play can change them."""

from functools import lru_cache

from euchre.analysis.position import Position
from euchre.analysis.search import makers_reach
from euchre.rules import (
    SEATS,
    TRICKS,
    Action,
    Contract,
    Phase,
    Result,
    Side,
    net_scores,
    score_hand,
    score_steps,
    side_of,
)

_EVERYONE, _NOBODY = (True,) * 4, (False,) * 4

# Trying every line of more tricks than this takes longer than asking the network to play them.
_FEW_TRICKS = 3


def open_hand_points(position: Position) -> dict[Action, int]:
    """The net points that each legal action brings the side on turn, bidding included."""
    assert position.board.turn is not None
    sign = -1 if side_of(position.board.turn) else 1
    return {action: sign * _solved(position.after(action)) for action in position.legal_actions}


def certain_result(position: Position) -> Result | None:
    """The result, if the hand is over or every way of playing on gives the same points."""
    board, contract = position.board, position.board.contract
    if board.phase is not Phase.PLAY or contract is None:
        return board.result
    left = TRICKS - len(board.tricks)
    if left > _FEW_TRICKS:
        return None
    sure = board.tricks_won[side_of(contract.maker)]
    steps = score_steps(contract, board.options)
    for step in [step for step, _ in steps if sure < step <= sure + left]:
        if makers_reach(board, position.holdings, step, _NOBODY):
            sure = step
        elif makers_reach(board, position.holdings, step, _EVERYONE):
            return None
        else:
            break
    return score_hand(contract, sure, board.options)


def _solved(position: Position) -> int:
    """Side 0's net points under perfect play, by bisection: yes-or-no searches cut off soonest."""
    scores = net_scores(position.board.options)
    low, high = 0, len(scores) - 1
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if _gets(position, scores[middle]) else (low, middle - 1)
    return scores[low]


def _gets(position: Position, points: int) -> bool:
    """Whether side 0 can force at least this many net points."""
    board = position.board
    if board.result is not None:
        return board.result.net(0) >= points
    if board.phase is Phase.PLAY and board.contract is not None:
        if side_of(board.contract.maker) == 0:
            return _makers_get(position, board.contract, points)
        return not _makers_get(position, board.contract, 1 - points)
    lines = (_gets(position.after(action), points) for action in reversed(position.legal_actions))
    return any(lines) if board.turn in (0, 2) else all(lines)


def _makers_get(position: Position, contract: Contract, points: int) -> bool:
    for tricks, result in score_steps(contract, position.board.options):
        if result.net(side_of(contract.maker)) >= points:
            return _makers_take(position, side_of(contract.maker), tricks)
    return False


@lru_cache(maxsize=1024)
def _makers_take(position: Position, makers: Side, tricks: int) -> bool:
    willing = [side_of(seat) == makers for seat in SEATS]
    return makers_reach(position.board, position.holdings, tricks, willing)
