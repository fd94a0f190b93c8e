"""Ranks a decision's actions: by the value networks at once, then by rounds of rollouts too.

The answer depends on the view and the depth alone, and so never on what was played.
"""

from dataclasses import dataclass
from math import floor

from euchre.analysis.blend import Blend, mean_of
from euchre.analysis.decision import USUAL, Decision, Setting
from euchre.analysis.inference import Inference, infer
from euchre.analysis.rollouts import hard_choice
from euchre.analysis.tally import Tally
from euchre.rules import Action, SeatView

QUICK, FULL = 0, 1
"""Depths, in rounds of rollouts: that of a review or a quick hint, and that of a full hint."""
Z_95 = 1.96
LEAST_FLAGGED = 0.1


@dataclass(frozen=True, slots=True)
class Loss:
    """How much worse one action is than another."""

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


@dataclass(frozen=True, slots=True)
class Value:
    """What one action is worth to the side that takes it."""

    action: Action
    points: float
    chances: float
    loss: Loss
    """What it loses to the best, which is never negative."""
    outcomes: dict[int, float]
    """The chance of each net score."""

    @property
    def error(self) -> float:
        return self.loss.error

    @property
    def clearly_worse(self) -> bool:
        """Whether its loss is beyond its error, or is big enough to flag and probably real."""
        cost = self.loss.mean
        return cost > (self.error / 3 if cost >= LEAST_FLAGGED else self.error)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The value of every legal action of one decision."""

    values: tuple[Value, ...]
    """Every legal action: the best, then the rest by their loss."""
    deals: int
    thorough: bool
    """Whether any deals were played out, or the figures are the network's alone."""
    inference: Inference | None = None
    """How the unseen cards may lie. It is None unless `thorough`."""

    @property
    def best(self) -> Action:
        return self.values[0].action

    def of(self, action: Action) -> Value:
        return next(value for value in self.values if value.action == action)


def evaluate(view: SeatView, depth: int = FULL, setting: Setting = USUAL) -> Evaluation:
    """Values every legal action. Other `bidders` have no forecast, so they get at least a round."""
    decision = Decision(view, setting)
    tally = decision.empty_tally()
    for _ in range(max(depth, FULL) if setting.bidders else depth):
        decision.play_a_round(tally)
    return evaluation_of(decision, tally)


def evaluation_of(decision: Decision, tally: Tally) -> Evaluation:
    """The values that a decision's forecasts and the rollouts so far come to."""
    blend = Blend(decision, tally)
    outcomes = {action: blend.outcomes(action) for action in decision.actions}
    points = {action: mean_of(float, shares) for action, shares in outcomes.items()}
    chances = {action: mean_of(decision.chances, shares) for action, shares in outcomes.items()}
    # Rounded, so that equal actions are tied however their sums were added up.
    worths = {action: round(chances[action] / decision.point, 7) for action in outcomes}
    best = _best(decision, worths, points)
    values = []
    for action, tried in decision.tried_for.items():
        mean, error = worths[best] - worths[tried], blend.standard_error(tried, best)
        loss = Loss(mean, error, points[best] - points[tried], mean * decision.point, tally.deals)
        values.append(Value(action, points[tried], min(1.0, chances[tried]), loss, outcomes[tried]))
    values.sort(key=lambda value: (value.action != best, value.loss.mean, value.error))
    held = [total / tally.weight for total in tally.held] if tally.deals else []
    inference = infer(decision.view, best, held) if held else None
    return Evaluation(tuple(values), tally.deals, tally.depth > QUICK, inference)


def _best(decision: Decision, worths: dict[Action, float], points: dict[Action, float]) -> Action:
    """The action that is worth the most. Of several worth exactly the same, it is the one that a
    partner would expect, or failing that the one that scores most."""
    most = max(worths.values())
    tied = [action for action, worth in worths.items() if worth == most]
    if len(tied) > 1 and (usual := decision.tried_for[hard_choice(decision.view)]) in tied:
        return usual
    return max(tied, key=points.__getitem__)


def in_percents(shares: dict[int, float]) -> dict[int, int]:
    """Shares as whole percents that add up to 100. A score that rounds to nothing is left out."""
    exact = {net: round(share * 100, 6) for net, share in shares.items()}
    whole = {net: floor(share) for net, share in exact.items()}
    for net in sorted(exact, key=lambda net: whole[net] - exact[net])[: 100 - sum(whole.values())]:
        whole[net] += 1
    return {net: percent for net, percent in whole.items() if percent}
