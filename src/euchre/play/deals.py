"""Where a game's cards come from."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from euchre.rules import Deal, Game

Deals: TypeAlias = Callable[[Game], Deal]
"""Gives a game its next hand."""


def shuffled(rng: Random) -> Deals:
    """Deals each hand from a fresh shuffle."""
    return lambda game: Deal.shuffled(game.next_dealer, rng, game.options.deck)


def prepared(decks: Sequence[Sequence[str]], then: Deals | None = None) -> Deals:
    """Deals these decks in turn, each in the order of `Deal.cards`, and then asks `then`."""

    def next_deal(game: Game) -> Deal:
        dealt = len(game.hands)
        if then and dealt >= len(decks):
            return then(game)
        return Deal.from_cards(game.next_dealer, decks[dealt], game.options.deck)

    return next_deal
