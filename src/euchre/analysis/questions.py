"""What the value networks are asked, and which output stands for which end of the hand.

Their inputs are the hard bot's, and one more. Each action has a row of outputs: the log-odds of
each way in which the hand can end after it, and then its spread. `training/simulator/outcomes.h` is
the copy in C.
"""

from collections.abc import Iterable
from typing import NamedTuple

from euchre.bots.hard import bidding, play
from euchre.bots.hard.layout import BIT_UNDER, SLOT, SLOTS, SUIT_ORDER
from euchre.rules import (
    TRICKS,
    TRUMPLESS,
    Action,
    Board,
    Call,
    Contract,
    Defend,
    Discard,
    Give,
    OrderUp,
    Pass,
    Phase,
    Play,
    SeatView,
    Side,
    net_scores,
    score_hand,
    side_of,
)

GIFT_TO_COME = bidding.INPUTS
"""On for the discard of a dealer when a loner has yet to be passed a card."""

ROW = 5
"""Once trump is made a hand has four ends, from the worst for the mover's side to the best. For
the makers these are a euchre that costs extra, a euchre, a point and a march."""
_MOST_POINTS = 5
_OPEN_ROW = 2 * _MOST_POINTS + 2
"""Until then, it has an end for each net score. A lone march is always the outermost."""

PLAY_OUTPUTS = SLOTS * ROW
CALL_ROWS = SLOTS * ROW  # After those for a discard or a gift: suit, or none x alone
DEFEND_ROWS = CALL_ROWS + 5 * 2 * ROW  # alone
PASS_ROW = DEFEND_ROWS + 2 * ROW
SWAP_ROW = PASS_ROW + _OPEN_ROW
BIDDING_OUTPUTS = SWAP_ROW + _OPEN_ROW


class Row(NamedTuple):
    """The outputs for one action."""

    outcomes: dict[int, int]
    """The output for each net score that the mover's side can still have."""
    spread: int


class Question(NamedTuple):
    """What a value network is asked: a position as inputs, and the outputs to read."""

    inputs: set[int]
    rows: dict[Action, Row]


def question(view: SeatView, actions: Iterable[Action]) -> Question:
    """What to ask about these actions: of the play network in the play, else of the other."""
    board, side = view.board, side_of(view.seat)
    firsts: dict[Action, int]
    if board.phase is Phase.PLAY:
        inputs, slots = play.describe(view)
        firsts = {one: ROW * slots[one.card] for one in actions if isinstance(one, Play)}
    else:
        inputs, place = bidding.describe(view)
        if board.phase is Phase.DISCARD and board.gift_is_due:
            inputs.add(GIFT_TO_COME)
        firsts = {one: _first_output(one, board, place) for one in actions}
    rows = {one: _row(board.after(one), side, first) for one, first in firsts.items()}
    return Question(inputs, rows)


def _first_output(action: Action, board: Board, place: tuple[int, ...]) -> int:
    """Where the row of an action before the first lead starts. All swaps share one."""
    match action:
        case Discard() | Give():
            bit = BIT_UNDER[board.trump or board.upcard.suit][action.card]
            return ROW * SLOT[place[bit >> 4]][bit & 15]
        case OrderUp(alone):
            return CALL_ROWS + ROW * alone
        case Call(trump, alone):
            suit = 4 if trump is TRUMPLESS else place[SUIT_ORDER[board.upcard.suit].index(trump)]
            return CALL_ROWS + ROW * (2 * suit + alone)
        case Defend(alone):
            return DEFEND_ROWS + ROW * alone
        case _:
            return PASS_ROW if isinstance(action, Pass) else SWAP_ROW


def _row(after: Board, side: Side, first: int) -> Row:
    if after.contract is None:
        places = _open_ends(after)
        return Row({net: first + place for net, place in places.items()}, first + _OPEN_ROW - 1)
    makers = side_of(after.contract.maker)
    ends = _makers_ends(after, after.contract)
    if side != makers:
        ends = {-net: 3 - place for net, place in ends.items()}
    return Row({net: first + place for net, place in ends.items()}, first + ROW - 1)


def _open_ends(board: Board) -> dict[int, int]:
    """Each net score of a hand with no trump yet, and its place in a row."""
    options = board.options
    if board.phase is Phase.OVER:
        return {0: _MOST_POINTS}
    sizes = {abs(net) for net in net_scores(options)} if options.going_alone else {0, 1, 2}
    sizes |= {4} if options.super_euchre else set()
    sizes -= {0} if options.stick_the_dealer else set()
    lone_march = options.lone_march_points if options.going_alone else None
    return {
        sign * size: _MOST_POINTS + sign * (_MOST_POINTS if size == lone_march else size)
        for size in sizes
        for sign in (-1, 1)
    }


def _makers_ends(board: Board, contract: Contract) -> dict[int, int]:
    """Each net score that the makers can still have, and its place in their row."""
    options, makers, won = board.options, side_of(contract.maker), board.tricks_won
    nets = {
        tricks: score_hand(contract, tricks, options).net(makers)
        for tricks in range(won[makers], TRICKS - won[1 - makers] + 1)
    }
    if contract.alone and options.defend_alone and board.phase not in (Phase.PLAY, Phase.OVER):
        against_one = Contract(contract.maker, contract.trump, True, (contract.maker + 1) % 4)
        nets[-1] = score_hand(against_one, 0, options).net(makers)
    euchre = score_hand(contract, 1, options).net(makers)
    return {
        net: 0 if net < euchre else 1 if net < 0 else 2 if tricks < TRICKS else 3
        for tricks, net in nets.items()
    }
