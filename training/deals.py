"""The cards, scores and rules that hands are played under. Side 1 always deals."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.chances import rule_bits
from euchre.bots.hard.inputs import DEPARTURES, MAX_NEEDED
from euchre.rules import (
    EVERY_CARD,
    SUITS,
    TARGETS,
    BySide,
    Deal,
    EuchreError,
    Hand,
    Options,
    Rank,
    lasting,
    ranking_under,
)
from training.simulator import SETUP, Array, Player, play_hands

LAST_HAND = 1 << len(DEPARTURES)
"""Among the house rules' bits: this is the last of a fixed number of hands."""
TARGET_SHARES = (0.1, 0.7, 0.2)
FIRST_HAND_SHARE = 0.25
LAST_HAND_SHARE = 0.03
USUAL_SHARE, ONE_RULE_SHARE = 0.45, 0.2
"""The other hands are played under a mix."""
SHARE_OF_MIXES = 0.2
"""How many of the mixes have any one departure."""

LEARNER, STAND_IN, TWIN = range(3)
"""The stand-in imitates a club player. The twin plays as the learner does, and learns nothing."""
SEATINGS = {(0, 0, 0, 0): 0.35, (0, 1, 0, 1): 0.2, (0, 1, 1, 1): 0.3, (0, 0, 0, 1): 0.15}

_STRONG = np.array(
    [
        [ranking_under(trump).is_trump(card) or card.rank is Rank.ACE for card in EVERY_CARD]
        for trump in SUITS
    ]
)


class InTheEngine(NamedTuple):
    """A simulator's setup as a hand of the real engine."""

    hand: Hand
    score: BySide
    hands_left: int | None


def shuffled(hands: int, rng: Generator) -> Array:
    """Deals at 0-0 under the usual rules. The simulator skips cards that a game's deck lacks."""
    setups = np.zeros(hands, SETUP)
    setups["deck"] = rng.random((hands, len(EVERY_CARD)), np.float32).argsort(axis=1)
    setups["needed"] = 10
    return setups


def varied(hands: int, rng: Generator, share_of_mixes: float = SHARE_OF_MIXES) -> Array:
    """Deals at every score and under every house rule, the common ones most often."""
    setups = shuffled(hands, rng)
    target = rng.choice(TARGETS, (hands, 1), p=TARGET_SHARES)
    first_hand = rng.random((hands, 1)) < FIRST_HAND_SHARE
    setups["needed"] = np.where(first_hand, target, rng.integers(1, target + 1, (hands, 2)))
    kind, one_rule = rng.random(hands), 1 << rng.integers(len(DEPARTURES), size=hands)
    mix = rng.choice(mixes(share_of_mixes), hands)
    unusual = np.where(kind < USUAL_SHARE + ONE_RULE_SHARE, one_rule, mix)
    setups["house_rules"] = np.where(kind < USUAL_SHARE, 0, unusual)
    last = rng.random(hands) < LAST_HAND_SHARE
    setups["house_rules"][last] |= LAST_HAND
    setups["needed"][last] = np.maximum(1 + rng.integers(-6, 7, (last.sum(), 1)) * (-1, 1), 1)
    return setups


@cache
def mixes(share: float = SHARE_OF_MIXES) -> Array:
    """The rule bits of many tables, each with some departures that may be played together."""
    found = []
    for row in np.random.default_rng(0).random((20_000, len(DEPARTURES))) < share:
        with suppress(EuchreError):
            found.append(rule_bits(options_of(int(row @ (1 << np.arange(len(row)))))))
    return np.array(found)


def options_of(bits: int) -> Options:
    """The options that a setup's rule bits stand for."""
    chosen: dict[str, Any] = dict(rule for n, rule in enumerate(DEPARTURES) if bits >> n & 1)
    options = Options(target=MAX_NEEDED, **chosen)
    return lasting(options, 8) if bits & LAST_HAND else options


def seatings(hands: int, rng: Generator) -> Array:
    """Draws who has each seat: the learner or the stand-in."""
    chosen = rng.choice(list(SEATINGS), hands, p=list(SEATINGS.values()))
    turned = (np.arange(4) + rng.integers(4, size=(hands, 1))) % 4
    return np.take_along_axis(chosen, turned, axis=1)


def favour_one_seat(setups: Array, rng: Generator) -> None:
    """Gives a seat trumps and aces more often than chance would, since loners are rare.

    Only that seat learns from the hand: the others would learn to expect too much of it.
    """
    hands = len(setups)
    rows, seats = np.arange(hands)[:, None], rng.integers(4, size=(hands, 1))
    masks, which = np.unique(setups["house_rules"], return_inverse=True)
    in_deck = np.array([_in_deck(int(bits)) for bits in masks])[which]
    strong = _STRONG[rng.integers(len(SUITS), size=hands)]
    waits = rng.exponential(size=in_deck.shape) / np.where(strong, 8, 1)
    favoured = np.where(in_deck, waits, np.inf).argsort(axis=1)[:, :5]
    # The rest are shuffled afresh, and the favoured five go in between them at the seat's place.
    order = np.where(in_deck, rng.random(in_deck.shape), np.inf)
    order[rows, favoured] = np.inf
    order = order.argsort(axis=1).argsort(axis=1).astype(float)
    order[rows, favoured] = 5 * seats - 0.5
    setups["deck"] = order.argsort(axis=1)
    players = np.where(setups["players"] == LEARNER, TWIN, setups["players"])
    players[rows, seats] = LEARNER
    setups["players"] = players


@cache
def _in_deck(bits: int) -> list[bool]:
    deck = options_of(bits).deck
    return [card in deck for card in EVERY_CARD]


def in_the_engine(setup: Array) -> InTheEngine:
    """The same deal in the real engine, and a score with the same needs."""
    bits = int(setup["house_rules"])
    options = options_of(bits)
    cards = [card for card in map(EVERY_CARD.__getitem__, setup["deck"]) if card in options.deck]
    hand = Hand.start(Deal.from_cards(3, cards, options.deck), options)
    first, second = setup["needed"].tolist()
    if bits & LAST_HAND:
        return InTheEngine(hand, (second, first), 1)
    return InTheEngine(hand, (MAX_NEEDED - first, MAX_NEEDED - second), None)


def duel(first: Player, second: Player, setups: Array) -> tuple[float, float]:
    """The first player's net points a hand on duplicate deals, and the 95% margin."""
    setups = setups.copy()
    setups["players"] = (0, 1, 0, 1)
    net = (play_hands([first, second], setups) - play_hands([second, first], setups)) / 2
    return float(net.mean()), float(1.96 * net.std() / len(net) ** 0.5)
