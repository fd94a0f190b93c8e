"""Figures as people read them: in one unit, and to no more digits than are known.

The unit is the cost, by which grades go too: what an action loses to the best, in points at the
score. Its expected points and its winning chances can each put the actions in another order.
"""

from collections.abc import Sequence
from math import ceil, floor

_WIDEST_FOR_HUNDREDTHS = 0.05
_NOISE = 1e-9


def figures(costs: Sequence[tuple[float, float]]) -> list[str]:
    """The costs of one position's actions, each with its error, as text such as "0.3 ± 0.1".

    They share a number of places, so that rounding cannot change their order. An error is rounded
    up. An action that surely costs nothing, as the best does, has no figure.
    """
    places = 2 if all(error <= _WIDEST_FOR_HUNDREDTHS for _, error in costs) else 1
    scale = 10**places

    def figure(cost: float, error: float) -> str:
        steps, spread = floor(max(0.0, cost) * scale + 0.5 + _NOISE), ceil(error * scale - _NOISE)
        return f"{steps / scale:.{places}f} ± {max(1, spread) / scale:.{places}f}"

    return [figure(cost, error) if cost > 0 or error else "" for cost, error in costs]


def percent(chances: float) -> int:
    """A chance as a whole percent. A half rounds up, as it does on the screens."""
    return floor(chances * 100 + 0.5)


def shares_of(whole: int, parts: Sequence[float]) -> list[int]:
    """Rounds each part up or down, so that they add up to `whole`, which their sum is near."""
    rounded = [floor(part + _NOISE) for part in parts]
    by_remainder = sorted(range(len(parts)), key=lambda index: rounded[index] - parts[index])
    for turn in range(whole - sum(rounded)):
        rounded[by_remainder[turn % len(parts)]] += 1
    return rounded
