"""Measures how many deals a forecast is worth, for `euchre.analysis.blend.DEALS_OF_A_FORECAST`."""

from collections.abc import Sequence
from itertools import combinations
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from benchmarks.coach.references import Reference
from euchre.analysis.blend import RELIABILITIES, forecast_variance, group_of, mean_of
from euchre.analysis.decision import Decision

_TRIED = [round(10 * 1.1**step) for step in range(60)]


class Miss(NamedTuple):
    """How far one position's forecasts were from its reference."""

    surprise: float
    """The mean, over pairs of actions, of the squared miss as a share of the pair's variance."""
    freedom: int
    deals: int


def fitted(references: Sequence[Reference]) -> dict[tuple[str, bool], int]:
    """For each group of decisions, the number of deals that makes the misses likeliest."""
    groups: dict[tuple[str, bool], list[Miss]] = {}
    for reference in references:
        decision = Decision(reference.view)
        if len(decision.actions) > 1:
            groups.setdefault(group_of(decision.view), []).append(_miss(decision, reference))
    return {group: _likeliest(misses) for group, misses in sorted(groups.items())}


def _miss(decision: Decision, reference: Reference) -> Miss:
    off = {
        action: mean_of(decision.worth, forecast.outcomes) - reference.worths[str(action)]
        for action, forecast in decision.forecasts.items()
    }
    surprises = [
        (off[one] - off[other]) ** 2 / forecast_variance(decision, one, other)
        for one, other in combinations(off, 2)
    ]
    return Miss(fmean(surprises), len(off) - 1, reference.deals)


def _likeliest(misses: Sequence[Miss]) -> int:
    return max(_TRIED, key=lambda deals: sum(_log_likelihood(miss, deals) for miss in misses))


def _log_likelihood(miss: Miss, deals: int) -> float:
    logs = []
    for part, odds in RELIABILITIES:
        width = 1 / (deals * part) + 1 / miss.deals
        logs.append(log(odds) - miss.freedom / 2 * (log(width) + miss.surprise / width))
    return max(logs) + log(sum(exp(one - max(logs)) for one in logs))
