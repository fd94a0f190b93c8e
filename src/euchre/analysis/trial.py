"""One decision's actions, each played out on the same sampled deals."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import fsum, sqrt
from random import Random

from euchre.analysis.position import Position
from euchre.analysis.rollouts import Players
from euchre.analysis.sampling import weighted_deals
from euchre.analysis.stakes import Stakes
from euchre.rules import Action, SeatView, side_of

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Loss:
    """How much worse one action did than another."""

    mean: float
    """In points weighted for the score."""
    standard_error: float
    points: float
    chances: float
    deals: int

    @property
    def error(self) -> float:
        """Half the width of its 95% interval."""
        return Z_95 * self.standard_error

    def bound(self, standard_errors: float) -> float:
        """The mean loss, moved by so many standard errors."""
        return self.mean + standard_errors * self.standard_error


class Trial:
    """The sampled deals of one decision, and each action's result on them.

    The deals are seeded from the view alone, so no unseen card can change a result.
    """

    def __init__(self, view: SeatView, salt: str = "", for_points: bool = False) -> None:
        self.view = replace(view, cards=tuple(sorted(view.cards)))
        self.players = Players(view.score, view.hands_left)
        stakes = Stakes(view, for_points)
        self._point, self._chances = stakes.point, cache(stakes.chances)
        self._source = weighted_deals(self.view, self.players, Random(salt + _seed(self.view)))
        self._deals = [next(self._source)]
        self._points: dict[Action, list[int]] = {action: [] for action in view.legal_actions}

    def deals(self, action: Action) -> int:
        """How many deals an action has been played out on."""
        return len(self._points[action])

    def extend(self, actions: Iterable[Action], deals: int) -> None:
        """Plays each action out on the first `deals` deals, where it has not been yet."""
        while len(self._deals) < deals:
            self._deals.append(next(self._source))
        for action in actions:
            points = self._points[action]
            for deal in self._deals[len(points) : deals]:
                result = self.players.play_out(deal.position.after(action))
                points.append(result.net(side_of(self.view.seat)))

    def expected(self, action: Action) -> tuple[float, float]:
        """An action's mean net points and winning chances."""
        points = self._points[action]
        return self._mean(points), self._mean([self._chances(net) for net in points])

    def outcomes(self, action: Action) -> dict[int, float]:
        """The share of its deals on which an action brought each net score."""
        points = self._points[action]
        return {net: self._mean([one == net for one in points]) for net in sorted(set(points))}

    def average(self, figure: Callable[[Position], float]) -> float:
        """The weighted mean of a figure, over every deal that has been drawn."""
        return self._mean([figure(deal.position) for deal in self._deals])

    def loss(self, action: Action, against: Action) -> Loss:
        """What `action` loses to `against`, on the deals that both were played on."""
        pairs = list(zip(self._points[against], self._points[action], strict=False))
        gaps = [(self._chances(a) - self._chances(b)) / self._point for a, b in pairs]
        mean, weights = self._mean(gaps), [deal.weight for deal in self._deals[: len(pairs)]]
        spread = [weight * (gap - mean) for weight, gap in zip(weights, gaps, strict=True)]
        total = fsum(weights)
        # One imagined deal, two points out, keeps a run of equal results, or one deal that
        # outweighs the rest, from looking certain.
        spread.append(2 * fsum([weight * weight for weight in weights]) / total)
        error = sqrt(fsum([value * value for value in spread])) / total
        points = self._mean([a - b for a, b in pairs])
        return Loss(mean, error, points, mean * self._point, len(pairs))

    def _mean(self, values: Sequence[float]) -> float:
        weights = [deal.weight for deal in self._deals[: len(values)]]
        return fsum([w * value for w, value in zip(weights, values, strict=True)]) / fsum(weights)


def _seed(view: SeatView) -> str:
    board = view.board
    history = [bid for _, bid in board.bids] + [card for _, card in board.plays]
    seen = [view.seat, board.dealer, board.upcard, view.discard, *view.cards, *history]
    seen += [*view.swapped, *filter(None, (view.given, view.loner_discard))]
    return " ".join(map(str, seen))
