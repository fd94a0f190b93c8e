"""Deep references for the coach, from the simulator: every legal action on thousands of deals."""

import ctypes
from collections.abc import Sequence

import numpy as np

from euchre.bots.hard.chances import rule_bits
from euchre.bots.hard.inputs import points_needed
from euchre.bots.hard.layout import BIT_UNDER, SUIT_ORDER
from euchre.rules import (
    EVERY_CARD,
    SWAP_SIZE,
    TRUMPLESS,
    Board,
    Call,
    Defend,
    Discard,
    Give,
    Hand,
    HiddenDiscard,
    OrderUp,
    Pass,
    Play,
    SeatView,
    SeenAction,
    Swap,
    side_of,
)
from training.deals import LAST_HAND
from training.simulator import MAX_CANDIDATES, SETUP, Array, Player, addresses, library

DEALER = 3
_HIDDEN_DISCARD, _PASS, _CALL, _SWAP, _DEFEND = -1, 64, 65, 75, 76
_MOST_MOVES = 40
_DECISION = np.dtype(
    [
        ("counts", "i4", 3),
        ("places", "i1", len(EVERY_CARD)),
        ("history", "i1", _MOST_MOVES),
        ("moves", "i1", MAX_CANDIDATES),
    ],
    align=True,
)


def can_play_out(view: SeatView) -> bool:
    """Whether the simulator can: it knows one swap for each hand, and no unseen swap or gift."""
    board = view.board
    swaps = sum(isinstance(action, Swap) for action in view.legal_actions)
    plain = board.swapper is None and board.giver is None and not board.upcard_is_forced
    return plain and swaps <= 1 and board.dealer == DEALER and not board.points_are_certain


def play_out(
    player: Player, hand: Hand, view: SeatView, deals: int, seed: int
) -> tuple[Array, Array]:
    """Each deal's weight, and its net points for each legal action. `view` is of the seat on turn,
    and `hand` only gives the cards that it has not seen some place to be shuffled from."""
    board, deal = view.board, hand.deal
    deck = [*(card for cards in deal.hands for card in cards), deal.upcard, *deal.buried]
    assert len(deal.buried) >= SWAP_SIZE and can_play_out(view)
    unseen = set(view.unseen) - {deal.upcard}
    places = [place for place, card in enumerate(deck) if card in unseen]
    deck += [card for card in EVERY_CARD if card not in deck]
    setup = np.zeros(1, SETUP)
    setup["deck"] = [EVERY_CARD.index(card) for card in deck]
    setup["house_rules"] = rule_bits(board.options) | LAST_HAND * (view.hands_left == 1)
    setup["needed"] = points_needed(view)[:: -1 if side_of(view.seat) else 1]
    history = [_move(move.action, board) for move in view.moves]
    moves = [_move(action, board) for action in view.legal_actions]
    decision = np.zeros(1, _DECISION)
    lists: dict[str, Sequence[int]] = {"places": places, "history": history, "moves": moves}
    decision["counts"] = [*map(len, lists.values())]
    for name, values in lists.items():
        decision[name][0, : len(values)] = values
    weights, points = np.empty(deals, np.float32), np.empty((deals, len(moves)), np.int8)
    library().play_moves_out(
        *(addresses([player]).ctypes, setup.ctypes, decision.ctypes, view.seat),
        *(deals, ctypes.c_uint64(seed), weights.ctypes, points.ctypes),
    )
    return weights.astype(float), points


def _move(action: SeenAction, board: Board) -> int:
    """An action as the simulator numbers it. `board` is any after trump is made, if it has been."""
    match action:
        case Play() | Discard() | Give():
            return BIT_UNDER[board.trump or board.upcard.suit][action.card]
        case OrderUp(alone):
            return _CALL + alone
        case Call(trump, alone):
            suit = 4 if trump is TRUMPLESS else SUIT_ORDER[board.upcard.suit].index(trump)
            return _CALL + 2 * suit + alone
        case Defend(alone):
            return _DEFEND + alone
        case _:
            return {Pass: _PASS, Swap: _SWAP, HiddenDiscard: _HIDDEN_DISCARD}[type(action)]
