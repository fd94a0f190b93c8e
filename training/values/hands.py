"""The hands that the value networks learn from."""

from functools import cache

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.chances import RULE_SETS
from euchre.bots.hard.inputs import MAX_NEEDED
from euchre.bots.hard.weights import shipped
from training import chances, deals
from training.chances import NOTHING
from training.simulator import Array

STUDIED, STUDIED_AND_LOOSE, NOT_STUDIED = range(3)
LOOSE_SHARE, FAVOURED_SHARE = 0.2, 0.08
SHARE_OF_MIXES = 0.38
"""More than the hard bot had: a rule changes what a move is worth more often than which is best."""


def studied(hands: int, rng: Generator) -> Array:
    """Deals under every rule and score. In some, one seat plays loosely or has strong cards, and
    only that seat is studied: the others would learn to expect it."""
    setups = deals.varied(hands, rng, SHARE_OF_MIXES)
    worth = chances.worth_in(setups, _worth_of_results())
    slopes = [(worth[:, NOTHING + net] - worth[:, NOTHING - net]) / (2 * net) for net in (1, 2, 4)]
    # As the coach counts it: by the steepest slope, so that no score has outsize losses.
    setups["worth"] = worth / np.max(slopes, axis=0)[:, None]
    loose, favoured = int(hands * LOOSE_SHARE), int(hands * FAVOURED_SHARE)
    setups["players"][:loose] = NOT_STUDIED
    setups["players"][np.arange(loose), rng.integers(4, size=loose)] = STUDIED_AND_LOOSE
    deals.favour_one_seat(setups[loose : loose + favoured], rng)
    return setups


@cache
def _worth_of_results() -> Array:
    table = np.zeros((len(RULE_SETS), MAX_NEEDED + 1, MAX_NEEDED + 1))
    table[:, 0, :] = 1
    table[:, 1:, 1:] = np.reshape(shipped().chances, (-1, MAX_NEEDED, MAX_NEEDED))
    return chances.worth_of_results(table)
