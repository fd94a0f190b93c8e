"""Sentences on the moves that house rules add."""

from collections.abc import Sequence

from euchre.coach.words import card_name, counted, holding, of_suit
from euchre.rules import Card, SeatView


def explain_swap(view: SeatView, cards: Sequence[Card]) -> str:
    trump = view.board.upcard.suit
    count = len(of_suit(cards, trump, trump))
    among = counted(count, trump.word.removesuffix("s"))
    return f"Give up three low cards, with {among} among them, for three from the kitty."


def explain_gift(view: SeatView, card: Card) -> str:
    contract = view.board.contract
    assert contract is not None
    ranking, name = contract.ranking, card_name(card, contract.trump)
    if any(ranking.strength[held] > ranking.strength[card] for held in view.cards):
        return f"You sit this hand out, so give your partner the {name}."
    if ranking.is_trump(card):
        return f"The {name} is your best trump, so give it to your partner."
    return f"You hold nothing higher than the {name}, so give it to your partner."


def explain_defence(view: SeatView, alone: bool) -> str:
    assert view.board.trump is not None
    advice = "defend alone" if alone else "keep your partner in"
    held = holding(view.cards, view.board.trump)
    return f"A euchre takes three tricks, and you hold {held}, so {advice}."
