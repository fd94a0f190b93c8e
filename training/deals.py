"""The cards, scores and options that hands are played under. Side 1 always deals."""

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.chances import RULE_SETS
from euchre.bots.hard.inputs import MAX_NEEDED
from euchre.rules import DECK, TARGETS, BySide, Deal, Hand, LonerLead, Options
from training.simulator import SETUP, Array, Player, play_hands

TARGET_SHARES = (0.1, 0.7, 0.2)
RULE_SET_SHARES = (0.48, 0.16, 0.05, 0.03, 0.08, 0.04, 0.07, 0.03, 0.03, 0.03)
FIRST_HAND_SHARE = 0.2
SEATINGS = {(0, 0, 0, 0): 0.2, (0, 1, 0, 1): 0.35, (0, 1, 1, 1): 0.35, (0, 0, 0, 1): 0.1}
"""How often the learner (0) sits with and against the stand-in for a club player (1)."""


def shuffled(hands: int, rng: Generator) -> Array:
    """Deals at 0-0 under the default options."""
    setups = np.zeros(hands, SETUP)
    setups["deck"] = rng.permuted(np.tile(np.arange(len(DECK), dtype=np.int8), (hands, 1)), axis=1)
    setups["needed"] = 10
    return setups


def varied(hands: int, rng: Generator) -> Array:
    """Deals at every score and under every set of options, the common ones most often."""
    setups = shuffled(hands, rng)
    target = rng.choice(TARGETS, (hands, 1), p=TARGET_SHARES)
    first_hand = rng.random((hands, 1)) < FIRST_HAND_SHARE
    setups["needed"] = np.where(first_hand, target, rng.integers(1, target + 1, (hands, 2)))
    setups["house_rules"] = rng.choice(RULE_SETS, hands, p=RULE_SET_SHARES)
    return setups


def seatings(hands: int, rng: Generator) -> Array:
    chosen = rng.choice(list(SEATINGS), hands, p=list(SEATINGS.values()))
    turned = (np.arange(4) + rng.integers(4, size=(hands, 1))) % 4
    return np.take_along_axis(chosen, turned, axis=1)


def in_the_engine(setup: Array) -> tuple[Hand, BySide]:
    """The same deal in the real engine, and a score with the same needs."""
    no_stick, no_loners, left_of_loner, canadian = (
        bool(setup["house_rules"] >> rule & 1) for rule in range(4)
    )
    options = Options(
        target=MAX_NEEDED,
        stick_the_dealer=not no_stick,
        going_alone=not no_loners,
        loner_lead=LonerLead.LEFT_OF_LONER if left_of_loner else LonerLead.LEFT_OF_DEALER,
        canadian_loner=canadian,
    )
    first, second = (MAX_NEEDED - setup["needed"]).tolist()
    deal = Deal.from_cards(3, [DECK[card] for card in setup["deck"]])
    return Hand.start(deal, options), (first, second)


def duel(first: Player, second: Player, setups: Array) -> tuple[float, float]:
    """The first player's net points a hand on duplicate deals, and the 95% margin."""
    setups = setups.copy()
    setups["players"] = (0, 1, 0, 1)
    net = (play_hands([first, second], setups) - play_hands([second, first], setups)) / 2
    return float(net.mean()), float(1.96 * net.std() / len(net) ** 0.5)
