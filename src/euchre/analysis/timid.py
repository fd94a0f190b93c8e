"""Timid bidders: players who pass the thin calls that the hard bot makes."""

from euchre.analysis.blend import mean_of
from euchre.analysis.forecast import forecasts
from euchre.bots import hard
from euchre.rules import PASS, Action, Call, OrderUp, SeatView

MARGIN = 0.4
"""How many points better than passing a call must look, for a timid bidder to make it."""


def timid(view: SeatView) -> dict[Action, float]:
    """The chance of each legal bid: the hard bot's, but with a pass in place of a thin call."""
    policy = hard.policy(view)
    favourite = max(policy, key=policy.__getitem__)
    if PASS not in policy:
        return policy
    if isinstance(favourite, OrderUp | Call):
        forecast = forecasts(view, [favourite, PASS])
        calling, passing = (mean_of(float, forecast[bid].outcomes) for bid in (favourite, PASS))
        if calling - passing >= MARGIN:
            return policy
    calls = [bid for bid in policy if isinstance(bid, OrderUp | Call)]
    passed = policy[PASS] + sum(policy[call] for call in calls)
    return {**policy, **dict.fromkeys(calls, 0.0), PASS: passed}
