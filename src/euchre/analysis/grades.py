"""Names for what a decision cost, and a score for many decisions."""

from collections.abc import Sequence
from enum import StrEnum
from math import exp, fsum

from euchre.analysis.evaluation import Value


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def flagged(self) -> bool:
        return self in _LEAST_COST


_LEAST_COST = {Grade.BLUNDER: 0.5, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1}


def grade_of(value: Value) -> Grade:
    """A loss that sampling error could explain is never held against the player."""
    if not value.error:
        return Grade.BEST
    costs = _LEAST_COST.items() if value.clearly_worse else ()
    return next((grade for grade, least in costs if value.loss.mean >= least), Grade.GOOD)


def accuracy(losses: Sequence[float]) -> float:
    """100 for no loss, and about 60 for a tenth of a point a decision."""
    return 100 * exp(-5 * max(0.0, fsum(losses) / len(losses)))
