"""A decision at which some of the cards played have been forgotten."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import fsum
from random import Random

from euchre.analysis.blend import LEAST_VARIANCE, deals_of_a_forecast, mean_of
from euchre.analysis.decision import ROUND_WORK, USUAL, Decision, Setting
from euchre.analysis.equals import tried_for
from euchre.analysis.forecast import Forecast, forecasts
from euchre.analysis.forgotten import Recollection, Way, Ways
from euchre.analysis.rollouts import Players
from euchre.analysis.sampling import weighted_deals
from euchre.analysis.tally import Tally
from euchre.rules import Action

_WAYS_TO_FORECAST = 32
_DEALS_A_WAY = 8
_WORK_OF_A_WAY = 60


class AveragedDecision(Decision):
    """A decision whose forecasts and rollouts range over the ways in which the hand may have gone.

    The more the ways disagree, the less both count for, so the error includes what was forgotten.
    Its `view` has one way's cards, which must not be shown or spoken of.
    """

    def __init__(self, recollection: Recollection, setting: Setting = USUAL) -> None:
        self._ways = Ways(recollection)
        forgotten = " ".join(f"{play.card}{play.winner}" for play in recollection.plays)
        super().__init__(self._ways.one(), replace(setting, salt=setting.salt + forgotten))
        ways = _first_ways(recollection, setting)
        # Two cards are equals only if no forgotten card can have lain between them.
        groups = [tried_for(way.view) for way in ways]
        kinds = {action: tuple(group[action] for group in groups) for action in self.tried_for}
        firsts = {kind: action for action, kind in reversed(kinds.items())}
        self.tried_for = {action: firsts[kind] for action, kind in kinds.items()}
        self.actions = list(dict.fromkeys(self.tried_for.values()))
        self.forecasts, self._likeness = self._averaged(ways)

    def empty_tally(self) -> Tally:
        return Tally.empty(len(self.actions), 0)

    def play_a_round(self, tally: Tally) -> None:
        """Plays every action out on a few deals of each of some more ways."""
        players = Players(self.view.score, self.view.hands_left, self.setting.bidders)
        rng = Random(f"{self._seed} {tally.depth}")
        tally.depth += 1
        for view, weight in self._ways.weighted(players, rng):
            deals = list(islice(weighted_deals(view, players, rng, tally.bar), _DEALS_A_WAY))
            total, tally.bar = fsum(deal.weight for deal in deals), deals[-1].bar
            shares = [weight * deal.weight / total for deal in deals]
            for deal, share in zip(deals, shares, strict=True):
                nets = [players.play_out(deal.position.after(a)).net(0) for a in self.actions]
                tally.add(share, nets, [self.worth(net) for net in nets], ())
            # The deals of one way are alike, so they tell less than as many separate ones.
            tally.squared_weight += self._likeness * (weight**2 - fsum(s * s for s in shares))
            players.work += _WORK_OF_A_WAY
            if players.work >= ROUND_WORK:
                return

    def _averaged(self, ways: tuple[Way, ...]) -> tuple[dict[Action, Forecast], float]:
        """The ways' mean forecasts, and the share of the variance that lies between the ways."""
        total = fsum(way.weight for way in ways)
        each = [(way.weight / total, forecasts(way.view, self.actions)) for way in ways]
        ways_counted = 1 / fsum(share * share for share, _ in each)
        edges = [(share, self._edges(forecast)) for share, forecast in each]
        averaged, likeness = {}, 0.0
        for action in self.actions:
            mean = fsum(share * edge[action] for share, edge in edges)
            between = fsum(share * (edge[action] - mean) ** 2 for share, edge in edges)
            within = fsum(share * forecast[action].spread for share, forecast in each)
            outcomes = {
                net: fsum(share * one[action].outcomes.get(net, 0) for share, one in each)
                for net in sorted({net for _, one in each for net in one[action].outcomes})
            }
            # A forecast's error is its spread over so many deals, and the ways were fewer.
            scarcity = deals_of_a_forecast(self.view) / ways_counted
            averaged[action] = Forecast(outcomes, within + between * (1 + scarcity))
            likeness = max(likeness, between / (between + within + LEAST_VARIANCE))
        return averaged, likeness

    def _edges(self, forecast: dict[Action, Forecast]) -> dict[Action, float]:
        """What each action is expected to be worth, less the mean of them all."""
        worths = {action: mean_of(self.worth, one.outcomes) for action, one in forecast.items()}
        mean = fsum(worths.values()) / len(worths)
        return {action: worth - mean for action, worth in worths.items()}


@lru_cache(maxsize=4)
def _first_ways(recollection: Recollection, setting: Setting) -> tuple[Way, ...]:
    """The ways that are forecast. Every step of thinking longer needs the same ones."""
    start = recollection.start
    players = Players(start.score, start.hands_left, setting.bidders)
    ways = Ways(recollection).weighted(players, Random(setting.salt))
    return tuple(islice(ways, _WAYS_TO_FORECAST))
