"""Pairs things off as cheaply as a short local search can."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")

# Divided by the size squared, it is the number of random restarts. A small field has few good
# answers, so it gets many. A large one needs none.
_EFFORT = 4000


def pair_off(
    items: Sequence[_Item], cost: Callable[[_Item, _Item], int]
) -> list[tuple[_Item, _Item]]:
    """Puts an even number of items in pairs of low total cost, the same way each time."""
    size = len(items)
    costs = [[0] * size for _ in items]
    for first, second in combinations(range(size), 2):
        costs[first][second] = costs[second][first] = cost(items[first], items[second])

    def total(pairs: list[tuple[int, int]]) -> int:
        return sum(costs[first][second] for first, second in pairs)

    order, rng = list(range(size)), Random(0)
    best = _improved(order, costs)
    for _ in range(_EFFORT // max(size, 8) ** 2):
        if not total(best):
            break
        rng.shuffle(order)
        best = min(best, _improved(order, costs), key=total)
    return [(items[first], items[second]) for first, second in best]


def _improved(order: list[int], costs: list[list[int]]) -> list[tuple[int, int]]:
    """Pairs neighbours, then lets two pairs trade members for as long as that saves anything."""
    pairs = list(zip(order[::2], order[1::2], strict=True))
    traded = True
    while traded:
        traded = False
        for one, other in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[one], pairs[other]
            now = costs[a][b] + costs[c][d]
            if costs[a][c] + costs[b][d] < now:
                pairs[one], pairs[other], traded = (a, c), (b, d), True
            elif costs[a][d] + costs[b][c] < now:
                pairs[one], pairs[other], traded = (a, d), (b, c), True
    return pairs
