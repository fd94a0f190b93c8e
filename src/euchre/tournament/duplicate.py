"""Duplicate deals: every table gets the same cards, and is compared with the others."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from euchre.play import Deals
from euchre.refusals import RefusalError
from euchre.rules import Card, Deal, Game, Seat, Side
from euchre.tournament.events import PlayedDeal
from euchre.tournament.state import Match, Round

FIRST_DEALER = 0


class Comparison(NamedTuple):
    """One side's net points on a hand, beside those of the others who held its cards."""

    hand: int
    net: int
    others: list[int]
    """The net points of each other side that held the same cards."""


def require_open_deals(played: Round | None) -> None:
    """Refuses a record of a round's cards while some table has yet to play them."""
    if played and played.hides_deals:
        raise RefusalError(
            "not_now", "Every table plays these cards, so Review opens when the round is over."
        )


def first_deal(seed: str, deck: Sequence[Card]) -> Deal:
    """The first deal at every table of the duplicate round with this seed."""
    return _deal(seed, _labels([FIRST_DEALER])[-1], FIRST_DEALER, deck)


def later_deals(seed: str) -> Deals:
    """The source of each later deal, which is the same at every table."""

    def next_deal(game: Game) -> Deal:
        label = _labels([*_dealers(game), game.next_dealer])[-1]
        return _deal(seed, label, game.next_dealer, game.options.deck)

    return next_deal


def played_deals(game: Game) -> list[PlayedDeal]:
    """The label and the net points of each hand of a game that was played out."""
    return [
        {"deal": label, "net": hand.result.net(0)}
        for label, hand in zip(_labels(_dealers(game)), game.hands, strict=True)
        if hand.result and hand.board.contract
    ]


def comparisons(played: Round, match: Match, side: Side) -> Iterator[Comparison]:
    """How one side did on each hand, compared with the other tables."""
    sign = -1 if side else 1
    elsewhere = [deal for other in played.matches if other is not match for deal in other.deals]
    for hand, mine in enumerate(match.deals, 1):
        others = [sign * deal["net"] for deal in elsewhere if deal["deal"] == mine["deal"]]
        yield Comparison(hand, sign * mine["net"], others)


def _dealers(game: Game) -> list[Seat]:
    return [hand.board.dealer for hand in game.hands]


def _labels(dealers: list[Seat]) -> list[str]:
    """A label for each deal, such as `3.1`: the dealer's turn, and then their attempt.

    A redeal counts as another attempt, so that it puts no table out of step with the others.
    """
    turn, attempt, labels = 0, 0, ["0.0"]
    for before, dealer in pairwise(dealers):
        turn, attempt = (turn, attempt + 1) if dealer == before else (turn + 1, 0)
        labels.append(f"{turn}.{attempt}")
    return labels


def _deal(seed: str, label: str, dealer: Seat, deck: Sequence[Card]) -> Deal:
    return Deal.from_text(dealer, f"{seed} {label}", deck)
