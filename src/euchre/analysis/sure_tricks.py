"""What high trumps make certain, wherever the unseen cards lie. A network only nearly knows it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from euchre.rules import (
    TRICKS,
    Action,
    Call,
    Card,
    Contract,
    Discard,
    OrderUp,
    Play,
    SeatView,
    partner_of,
    score_hand,
    side_of,
)


def least_scores(view: SeatView, actions: Sequence[Action]) -> dict[Action, int]:
    """The least that its side can net, for each action after which some trick is sure."""
    board, side, unseen = view.board, side_of(view.seat), view.unseen
    found: dict[Action, int] = {}
    for action in actions:
        contract, held, rivals = board.contract, view.cards, unseen
        if isinstance(action, Call):
            contract = Contract(view.seat, action.suit, action.alone)
        elif isinstance(action, OrderUp):
            contract = Contract(view.seat, board.upcard.suit, action.alone)
            if view.seat == board.dealer:
                held += (board.upcard,)
            elif not (action.alone and board.dealer == partner_of(view.seat)):
                rivals += (board.upcard,)
        elif isinstance(action, Discard):
            held = tuple(card for card in held if card != action.card)
        elif not isinstance(action, Play):
            continue
        assert contract is not None
        sure = _sure_tricks(contract, held, (*rivals, *(board.trick.cards if board.trick else ())))
        tricks = min(board.tricks_won[side] + sure, TRICKS)
        making = side_of(contract.maker) == side
        # Until the lead, a defender may yet sit out, or go alone and so make a euchre dearer.
        if sure and (isinstance(action, Play) or (making and tricks > TRICKS // 2)):
            result = score_hand(contract, tricks if making else TRICKS - tricks, board.options)
            found[action] = result.net(side)
    return found


def _sure_tricks(contract: Contract, held: Sequence[Card], rivals: Iterable[Card]) -> int:
    """Each trump that is held wins its trick, unless a higher one of the `rivals` falls on it."""
    ranking = contract.ranking
    trumps = filter(ranking.is_trump, (*held, *rivals))
    falling = sorted(trumps, key=ranking.strength.__getitem__, reverse=True)
    return max(accumulate([1 if card in held else -1 for card in falling], initial=0))
