"""Misdeals: the hands that a house rule finds too poor to play, and deals again."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from euchre.rules.cards import Card, Rank
from euchre.rules.deal import Deal
from euchre.rules.options import Options
from euchre.rules.seats import Seat

Shown: TypeAlias = tuple[tuple[Seat, tuple[Card, ...]], ...]
"""Hands that are laid face up, each with its seat."""


def has_misdeals(options: Options) -> bool:
    return options.farmers_hand or options.ace_no_face


def is_misdeal(dealt: Sequence[Card], options: Options) -> bool:
    """Whether these five cards, as dealt, end the hand at once."""
    high = [card.rank for card in dealt if not card.is_low]
    return (options.farmers_hand and not high) or (options.ace_no_face and high == [Rank.ACE])


def misdealt(hands: Sequence[tuple[Card, ...]], options: Options) -> Shown:
    """The hands that make a deal a misdeal, each with its seat. It is empty for a playable deal."""
    if not has_misdeals(options):
        return ()
    return tuple([(seat, cards) for seat, cards in enumerate(hands) if is_misdeal(cards, options)])


def playable_deal(dealer: Seat, rng: Random, options: Options) -> Deal:
    """Shuffles until the deal is no misdeal, as duplicate play needs."""
    while misdealt((deal := Deal.shuffled(dealer, rng, options.deck)).hands, options):
        pass
    return deal
