"""Weighs the networks' forecasts against the rollouts, and says how sure the result is.

A forecast errs most where the actions' results differ most from deal to deal, just as rollouts do.
So it is counted as so many deals, and its share falls as real deals are added.
"""

from collections.abc import Callable, Mapping
from itertools import combinations
from math import exp, fsum, log, sqrt

from euchre.analysis.decision import Decision
from euchre.analysis.tally import Tally
from euchre.bots.hard import bids
from euchre.bots.hard.inputs import departures
from euchre.rules import Action, Phase, SeatView, Swap

DEALS_OF_A_FORECAST = {
    "bid": (802, 232),
    "exchange": (498, 255),
    "lead": (802, 548),
    "play": (119, 131),
}
"""How many deals would be as precise as a good forecast is: under the usual rules, and under house
rules. `benchmarks.coach --only calibration` measures these, on positions that were not learnt."""
RELIABILITIES = ((1.0, 0.7), (1 / 5, 0.27), (1 / 50, 0.03))
"""Some forecasts are worth only a part of that: each part, and how many. The more the rollouts
disagree with a forecast, the likelier it is to be one of the poor ones."""
LEAST_VARIANCE = 0.01
"""Added to a forecast's variance: actions that seldom differ are still not known exactly."""

_DEALS_OF_A_SPREAD = 12
"""A forecast's spread counts as this many deals, so a run of equal results is not a certainty."""
_SWAPS_VARIANCE, _DEALS_OF_LIKE_SWAPS = 1.0, 30
"""All swaps have the forecast of the hard bot's, so only rollouts can tell the others from it."""

Outcomes = dict[int, float]


def kind_of(view: SeatView) -> str:
    """The kind of a decision, as `DEALS_OF_A_FORECAST` has it."""
    board = view.board
    if board.phase is Phase.PLAY:
        return "play" if board.tricks or board.trick else "lead"
    return "exchange" if board.phase in (Phase.DISCARD, Phase.GIVE) else "bid"


def group_of(view: SeatView) -> tuple[str, bool]:
    """A decision's kind, and whether any house rule changes how its hand is played or scored."""
    return kind_of(view), bool(departures(view.board.options))


def deals_of_a_forecast(view: SeatView) -> int:
    """How many deals a good forecast of this decision is worth."""
    kind, has_house_rules = group_of(view)
    return DEALS_OF_A_FORECAST[kind][has_house_rules]


def mean_of(figure: Callable[[int], float], outcomes: Mapping[int, float]) -> float:
    """The expected value of a figure that depends on the net score."""
    return fsum([share * figure(net) for net, share in outcomes.items() if share])


class Blend:
    """Each action's outcomes, from its forecast and a tally, and the error between any two."""

    def __init__(self, decision: Decision, tally: Tally) -> None:
        self._decision, self._deals = decision, tally.effective_deals
        actions, worth = decision.actions, decision.worth
        self._shares = {a: tally.shares(n) if tally.deals else {} for n, a in enumerate(actions)}
        self._forecast = {a: mean_of(worth, decision.forecasts[a].outcomes) for a in actions}
        self._played = {a: mean_of(worth, self._shares[a]) for a in actions}
        self._squares = {
            frozenset(pair): total / tally.weight if tally.deals else 0.0
            for pair, total in zip(combinations(actions, 2), tally.squares, strict=True)
        }
        self._lenders = _lenders(decision)
        self._reliabilities = self._likely_reliabilities()
        self._trust = fsum([odds * self._share(deals) for deals, odds in self._reliabilities])

    def outcomes(self, action: Action) -> Outcomes:
        """The chance of each net score after an action."""
        lender = self._lenders.get(action, action)
        parts = [
            (self._trust, self._decision.forecasts[lender].outcomes),
            (1 - self._trust, self._shares[lender]),
        ]
        if lender != action:
            own = 1 - self._share(_DEALS_OF_LIKE_SWAPS)
            parts += [(own, self._shares[action]), (-own, self._shares[lender])]
        nets = sorted({net for _, shares in parts for net in shares})
        mixed = {net: fsum([part * shares.get(net, 0) for part, shares in parts]) for net in nets}
        total = fsum([share for share in mixed.values() if share > 0])
        return {net: share / total for net, share in mixed.items() if share > 0}

    def standard_error(self, one: Action, other: Action) -> float:
        """That of the difference between two actions, in points weighted for the score."""
        if one == other or self._cannot_differ(one, other):
            return 0.0
        variance = fsum(
            [
                self._variance(action, self._lenders[action], _SWAPS_VARIANCE)
                / (_DEALS_OF_LIKE_SWAPS + self._deals)
                for action in (one, other)
                if action in self._lenders
            ]
        )
        one, other = self._lenders.get(one, one), self._lenders.get(other, other)
        return sqrt(variance + (self._squared_error(one, other) if one != other else 0))

    def _squared_error(self, one: Action, other: Action) -> float:
        expected = forecast_variance(self._decision, one, other)
        sampling = self._variance(one, other, expected) / self._deals if self._deals else 0.0
        apart, errors = self._disagreement(one, other), []
        for deals, odds in self._reliabilities:
            share = self._share(deals)
            own = share * share * expected / deals if deals else 0.0
            doubt = (share - self._trust) * apart
            errors.append(odds * (own + (1 - share) ** 2 * sampling + doubt * doubt))
        return fsum(errors)

    def _likely_reliabilities(self) -> list[tuple[float, float]]:
        """How many deals the forecast may be worth, each with its chance given the rollouts."""
        decision = self._decision
        if decision.setting.bidders:
            return [(0.0, 1.0)]
        usual = deals_of_a_forecast(decision.view)
        priors = [(usual * part, odds) for part, odds in RELIABILITIES]
        actions = [action for action in decision.actions if action not in self._lenders]
        if not self._deals or len(actions) < 2:
            return priors
        surprises = [
            self._disagreement(*pair) ** 2
            / self._variance(*pair, forecast_variance(decision, *pair))
            for pair in combinations(actions, 2)
        ]
        surprise, logs = fsum(surprises) / len(surprises), []
        for deals, odds in priors:
            width = 1 / deals + 1 / self._deals
            logs.append(log(odds) - (len(actions) - 1) / 2 * (log(width) + surprise / width))
        likely = [round(exp(one - max(logs)) * 2**20) for one in logs]
        return [
            (deals, odds / sum(likely)) for (deals, _), odds in zip(priors, likely, strict=True)
        ]

    def _share(self, deals: float) -> float:
        """The share of the answer that goes to a guess worth so many deals."""
        return deals / (deals + self._deals)

    def _disagreement(self, one: Action, other: Action) -> float:
        forecast, played = self._forecast, self._played
        return (forecast[one] - forecast[other]) - (played[one] - played[other])

    def _variance(self, one: Action, other: Action, expected: float) -> float:
        """The variance from deal to deal of two actions' difference: as expected, and as seen."""
        gap = self._played[one] - self._played[other]
        seen = max(0.0, self._squares[frozenset((one, other))] - gap * gap)
        share = self._share(_DEALS_OF_A_SPREAD)
        return share * expected + (1 - share) * seen

    def _cannot_differ(self, *actions: Action) -> bool:
        """Whether every score that is not ruled out is worth the same after these."""
        forecasts, worth = self._decision.forecasts, self._decision.worth
        return len({worth(net) for action in actions for net in forecasts[action].outcomes}) == 1


def forecast_variance(decision: Decision, one: Action, other: Action) -> float:
    """The variance from deal to deal that the network expects of two actions' difference."""
    count, forecasts = len(decision.actions), decision.forecasts
    spread = (forecasts[one].spread + forecasts[other].spread) * count / (count - 1)
    return spread + LEAST_VARIANCE


def _lenders(decision: Decision) -> dict[Action, Action]:
    """For each swap that has no forecast of its own, the hard bot's swap."""
    swaps = [action for action in decision.actions if isinstance(action, Swap)]
    if len(swaps) < 2 or decision.setting.bidders:
        return {}
    usual = bids.cheapest(swaps, decision.view.board.upcard.suit)
    return {swap: usual for swap in swaps if swap != usual}
