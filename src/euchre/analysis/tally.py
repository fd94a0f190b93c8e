"""The running totals of one decision's rollouts. They are all that is needed to go on later."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from math import fsum

from euchre.analysis.sampling import HIGHEST_BAR
from euchre.rules import ParseError
from euchre.shapes import check_nesting, conform

NETS = range(-5, 6)
"""Every net score of a hand, under any rules."""
_MOST = 1e12
_LEAST_WEIGHT = 1e-100


@dataclass(slots=True)
class Tally:
    """Sums over the deals played so far, each deal counted by its weight."""

    outcomes: list[float]
    """For each action, and each of `NETS`: the weight of the deals that brought that score."""
    squares: list[float]
    """For each pair of actions: the squares of the differences in their results' worth."""
    held: list[float]
    """As `inference.cards_held`."""
    depth: int = 0
    deals: int = 0
    weight: float = 0.0
    squared_weight: float = 0.0
    bar: float = HIGHEST_BAR

    @classmethod
    def empty(cls, actions: int, unseen: int) -> "Tally":
        pairs = actions * (actions - 1) // 2
        return cls([0.0] * actions * len(NETS), [0.0] * pairs, [0.0] * 3 * unseen)

    @property
    def effective_deals(self) -> float:
        """How many deals of equal weight would tell as much."""
        return self.weight**2 / self.squared_weight if self.deals else 0.0

    def add(
        self, weight: float, nets: Sequence[int], worths: Sequence[float], held: Sequence[bool]
    ) -> None:
        """Counts one deal, given each action's net score on it, and what those are worth."""
        self.deals += 1
        self.weight += weight
        self.squared_weight += weight * weight
        for action, net in enumerate(nets):
            self.outcomes[action * len(NETS) + NETS.index(net)] += weight
        for pair, (one, other) in enumerate(combinations(worths, 2)):
            self.squares[pair] += weight * (one - other) * (one - other)
        self.held = [total + weight * has for total, has in zip(self.held, held, strict=True)]

    def shares(self, action: int) -> dict[int, float]:
        """The share of the deals on which an action brought each net score."""
        weights = self.outcomes[action * len(NETS) :]
        return {net: w / self.weight for net, w in zip(NETS, weights, strict=False) if w}

    def written(self, key: str) -> str:
        """The tally as text, which `read` gives back exactly. `key` says what it is a tally of."""
        return json.dumps([key, *asdict(self).values()], separators=(",", ":"))

    def read(self, text: str, key: str) -> "Tally":
        """A tally of the same shape as this one. Text that is not one raises a `ParseError`."""
        check_nesting(text, "so_far")
        try:
            its_key, *fields = json.loads(text)
            found = Tally(*fields)
            for sums in (found.outcomes, found.squares, found.held):
                conform(sums, list[float], "so_far")
            if its_key == key and found._is_sound(self):
                return found
        except (ArithmeticError, TypeError, ValueError, ParseError):
            pass
        raise ParseError("so_far is not what the coach last gave for this position")

    def _is_sound(self, like: "Tally") -> bool:
        sums = self.outcomes, self.squares, self.held
        totals = [
            fsum(self.outcomes[start : start + len(NETS)])
            for start in range(0, len(self.outcomes), len(NETS))
        ]
        return (
            [*map(len, sums)] == [len(like.outcomes), len(like.squares), len(like.held)]
            and type(self.depth) is type(self.deals) is int
            and 0 < self.depth <= self.deals < _MOST
            and _LEAST_WEIGHT < self.weight < _MOST
            and 0 < self.bar <= HIGHEST_BAR
            and 0.5 < self.effective_deals < 2 * self.deals
            and all(0 <= value <= 1000 * self.weight for values in sums for value in values)
            and all(abs(total / self.weight - 1) < 1e-6 for total in totals)
        )
