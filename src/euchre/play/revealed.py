"""The cards that a review shows face up, which a table's view would hide."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.play.views import RevealedView, ShownCard
from euchre.rules import (
    JOKER,
    SEATS,
    Action,
    Board,
    Card,
    Discard,
    Give,
    Play,
    Suit,
    Trump,
    arranged,
    buried_count,
    ranking_under,
)


class Revealed(NamedTuple):
    """The cards to show face up. Any that it leaves out stay face down."""

    holdings: Sequence[Sequence[Card]]
    """By seat."""
    buried: Sequence[Card] = ()
    discard: Card | None = None
    legal: Sequence[Action] = ()
    """What the seat on turn may do."""


def revealed_view(board: Board, revealed: Revealed) -> RevealedView:
    spent_by = {a.card: str(a) for a in revealed.legal if isinstance(a, Play | Discard | Give)}

    def shown(card: Card | None) -> ShownCard:
        if card is None:
            return {"card": None, "counts_as": None, "action": None}
        suit = counts_as(card, board.trump)
        return {"card": card, "counts_as": suit, "action": spent_by.get(card)}

    hands = [_laid_out(revealed.holdings[s], board.cards_held(s), board.trump) for s in SEATS]
    return {
        "hands": [[shown(card) for card in hand] for hand in hands],
        "buried": [*_laid_out(revealed.buried, buried_count(board.options.deck), None)],
        "discard": revealed.discard,
    }


def counts_as(card: Card, trump: Trump | None) -> Suit | None:
    """The suit that a card has joined, if it has left the one printed on it."""
    if trump is None:
        return None
    suit = ranking_under(trump).suit_of[card]
    return suit if suit is not card.suit or card == JOKER else None


def _laid_out(known: Sequence[Card], count: int, trump: Trump | None) -> list[Card | None]:
    """The known cards in order, then None for each that stays face down."""
    return [*arranged(known, trump), *[None] * (count - len(known))]
