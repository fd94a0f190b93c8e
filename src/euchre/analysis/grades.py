"""Names for what a decision cost, and a score for many decisions."""

from collections.abc import Sequence
from enum import StrEnum
from math import exp, fsum

from euchre.analysis.blend import deals_of_a_forecast
from euchre.analysis.evaluation import LEAST_FLAGGED, Value
from euchre.rules import SeatView


class Grade(StrEnum):
    """How good a decision was. The last three are flagged as errors."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def flagged(self) -> bool:
        return self in _LEAST_COST


_LEAST_COST = {Grade.BLUNDER: 0.5, Grade.MISTAKE: 0.25, Grade.INACCURACY: LEAST_FLAGGED}
_USUAL_SLIP = 0.1
_NEAR_THE_EDGE = (0.04, 0.3)
_DEALS_WORTH_ADDING_TO = 350
"""A round of rollouts adds too little to a forecast that is worth more deals than this."""


def grade_of(value: Value) -> Grade:
    """The grade of an action. A loss under a third of its error is never flagged."""
    if value.loss.mean <= 0:
        return Grade.BEST
    costs = _LEAST_COST.items() if value.clearly_worse else ()
    return next((grade for grade, least in costs if value.loss.mean >= least), Grade.GOOD)


def needs_a_closer_look(view: SeatView, value: Value) -> bool:
    """Whether a round of rollouts may well change whether this action is flagged."""
    least, most = _NEAR_THE_EDGE
    return least < value.loss.mean < most and deals_of_a_forecast(view) < _DEALS_WORTH_ADDING_TO


def counted_share(value: Value) -> float:
    """How much of a measured loss counts towards a player's totals.

    Summing every loss would charge the player for the coach's error, and summing only the flagged
    ones would miss the many small slips. So a loss in doubt is shrunk by how unsure it is.
    """
    if value.loss.mean <= 0:
        return 0.0
    return 1.0 if value.clearly_worse else 1 / (1 + (value.loss.standard_error / _USUAL_SLIP) ** 2)


def accuracy(losses: Sequence[float]) -> float:
    """A score for many decisions: 100 for no loss, and about 60 for a tenth of a point each."""
    return 100 * exp(-5 * fsum(losses) / len(losses))
