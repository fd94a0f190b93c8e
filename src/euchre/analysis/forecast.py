"""What the value networks expect of each action, without playing any deal out."""

from collections.abc import Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from euchre.analysis import weights
from euchre.analysis.questions import Row, question
from euchre.analysis.sure_tricks import least_scores
from euchre.bots.hard.network import OUTPUT_SCALE, Network
from euchre.rules import Action, Phase, SeatView

_RAREST = 0.004
"""A network never says never. An outcome rarer than this is dropped, so that a sure thing is."""


class Forecast(NamedTuple):
    """How the hand may end after one action."""

    outcomes: dict[int, float]
    """The chance of each net score. Every score that is not ruled out has an entry."""
    spread: float
    """The variance from deal to deal of its result less the mean of all the actions' results."""


def forecasts(view: SeatView, actions: Sequence[Action]) -> dict[Action, Forecast]:
    """The forecast for each of these legal actions."""
    inputs, rows = question(view, actions)
    outputs = _network(view.board.phase is Phase.PLAY)(inputs)
    least = least_scores(view, actions)
    return {action: _forecast(row, outputs, least.get(action)) for action, row in rows.items()}


def _forecast(row: Row, outputs: Sequence[int], worst: int | None) -> Forecast:
    nets = sorted(net for net in row.outcomes if worst is None or net >= worst)
    logits = {net: outputs[row.outcomes[net]] for net in nets}
    top = max(logits.values())
    # Whole numbers, so that machines whose `exp` differs in the last digit still agree.
    odds = {net: round(exp((logit - top) / OUTPUT_SCALE) * 2**20) for net, logit in logits.items()}
    least = _RAREST * sum(odds.values())
    odds = {net: share * (share >= least) for net, share in odds.items()}
    total = sum(odds.values())
    spread = round(exp(min(outputs[row.spread] / OUTPUT_SCALE, 3)), 6)
    return Forecast({net: share / total for net, share in odds.items()}, spread)


@cache
def _network(playing: bool) -> Network:
    shipped = weights.shipped()
    return Network(shipped.play if playing else shipped.bidding)
