"""The cards, scores and options that hands are played under. Side 1 always deals."""

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.chances import RULE_SETS
from euchre.rules import DECK, TARGETS
from training.simulator import SETUP, Array, Player, play_hands

TARGET_SHARES = (0.1, 0.7, 0.2)
RULE_SET_SHARES = (0.48, 0.16, 0.05, 0.03, 0.08, 0.04, 0.07, 0.03, 0.03, 0.03)
FIRST_HAND_SHARE = 0.2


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


def duel(first: Player, second: Player, setups: Array) -> tuple[float, float]:
    """The first player's net points a hand on duplicate deals, and the 95% margin."""
    setups = setups.copy()
    setups["players"] = (0, 1, 0, 1)
    net = (play_hands([first, second], setups) - play_hands([second, first], setups)) / 2
    return float(net.mean()), float(1.96 * net.std() / len(net) ** 0.5)
