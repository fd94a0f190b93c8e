"""Our cards, deals and actions in OpenSpiel's numbering."""

from collections.abc import Sequence
from typing import Any

import pyspiel

from euchre.rules import DECK, SUITS, Board, Card, Seat

NUMBER_OF = {card: "9TJQKA".index(card.rank) * len(SUITS) + SUITS.index(card.suit) for card in DECK}
CARD_OF = {number: card for card, number in NUMBER_OF.items()}
PASS: int = pyspiel.euchre.PASS_ACTION
NAME_SUIT = {suit: pyspiel.euchre.CLUBS_TRUMP_ACTION + n for n, suit in enumerate(SUITS)}
ALONE: int = pyspiel.euchre.GO_ALONE_ACTION
WITH_PARTNER: int = pyspiel.euchre.PLAY_WITH_PARTNER_ACTION


def dealt(board: Board, hands: Sequence[Sequence[Card]]) -> Any:
    """OpenSpiel's state before the first bid."""
    stuck, lone = board.options.stick_the_dealer, board.options.defend_alone
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stuck, "allow_lone_defender": lone})
    state = game.new_initial_state()
    state.apply_action(board.dealer)
    for n in range(20):
        seat: Seat = (board.dealer + n) % 4
        state.apply_action(NUMBER_OF[hands[seat][n // 4]])
    state.apply_action(NUMBER_OF[board.upcard])
    return state


def discard_is_due(state: Any) -> bool:
    return bool(state.current_phase() == pyspiel.euchre.DISCARD)


def is_asking_who_is_alone(state: Any) -> bool:
    return bool(state.current_phase() == pyspiel.euchre.GO_ALONE)
