"""Times two sides in turns, so that whatever else the machine is doing weighs on both."""

import math
from collections.abc import Callable
from statistics import fmean, stdev
from typing import NamedTuple

_Z_95 = 1.96

Timing = Callable[[int], float]
"""Given a seed, the CPU seconds of one unit of some work."""


class Comparison(NamedTuple):
    """Two sides' mean CPU seconds, and their ratio with its 95% interval."""

    theirs: float
    ours: float
    ratio: float
    """The geometric mean, over the rounds, of ours over theirs."""
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.ratio:.2f} ({self.low:.2f} to {self.high:.2f})"


def compare(theirs: Timing, ours: Timing, rounds: int) -> Comparison:
    """Times both sides in turns. The interval is a true 95% one from about 30 rounds."""
    times: dict[Timing, list[float]] = {theirs: [], ours: []}
    for side in times:
        side(rounds)  # Loads the networks and fills the tables.
    for seed in range(rounds):
        for side in (theirs, ours) if seed % 2 else (ours, theirs):
            times[side].append(side(seed))
    logs = [math.log(new / old) for old, new in zip(times[theirs], times[ours], strict=True)]
    mean, error = fmean(logs), _Z_95 * stdev(logs) / math.sqrt(rounds)
    ratios = (math.exp(mean + off) for off in (0, -error, error))
    return Comparison(fmean(times[theirs]), fmean(times[ours]), *ratios)
