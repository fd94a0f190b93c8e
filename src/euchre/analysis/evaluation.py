"""Ranks a decision's actions, spending deals where the answer is still in doubt."""

from dataclasses import dataclass
from math import floor, fsum

from euchre.analysis.equals import stand_ins
from euchre.analysis.inference import Inference, infer
from euchre.analysis.trial import Z_95, Loss, Trial
from euchre.rules import Action, SeatView, net_scores

# Work is counted in uses of the network. These limits make a decision about a second.
_GLANCE_WORK = 250
_SURVEY_WORK = 2000
_PURSUIT_WORK = 3000
_FURTHER_WORK = 1000
_FEWEST_DEALS = 6
_MOST_DEALS = 400
_BATCH = 4
_PROMISING_Z = 1.5

_LEAST_KEPT = 0.1
"""`agreeing_with` leaves each outcome at least this much of its share."""

_NO_LOSS = Loss(0.0, 0.0, 0.0, 0.0, 0)


@dataclass(frozen=True, slots=True)
class Value:
    """What one action is worth to the side that takes it."""

    action: Action
    points: float
    chances: float
    loss: Loss
    """What it loses to the best. Sampling error can make it negative, but never beyond `error`."""
    outcomes: dict[int, float]
    """The chance of each net score."""

    @property
    def error(self) -> float:
        return self.loss.error

    @property
    def clearly_worse(self) -> bool:
        return self.loss.mean > self.error


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The value of every legal action of one decision."""

    values: tuple[Value, ...]
    """Every legal action: the best, then the rest by their loss."""
    deals: int
    thorough: bool
    """Whether every action got more than a glance."""
    inference: Inference | None = None
    """How the unseen cards may lie. It is None after only a glance, which draws too few deals."""

    @property
    def best(self) -> Action:
        return self.values[0].action

    def of(self, action: Action) -> Value:
        return next(value for value in self.values if value.action == action)


def evaluate(
    view: SeatView, played: Action | None = None, thorough: bool = True, for_points: bool = False
) -> Evaluation:
    """Values every legal action, by playing it out on sampled deals.

    The best action is the network's choice, unless another clearly does better.

    Work goes on the loss of `played` until it is known. The rest get only a glance, unless that
    loss is clear or `thorough` is asked for: so a clear loss has the same figures either way.
    """
    trial = Trial(view, for_points=for_points)
    favourite = trial.players.choice(trial.view)
    stand_in = stand_ins(trial.view, favourite)
    candidates = list(dict.fromkeys(stand_in.values()))
    best = favourite
    if played is not None:
        _survey(trial, candidates, _GLANCE_WORK)
        _pursue(trial, favourite, candidates, _PURSUIT_WORK, stand_in[played])
        best = _unbeaten(trial, favourite, candidates)
        thorough = thorough or trial.loss(stand_in[played], best).bound(-Z_95) > 0
    if thorough or played is None:
        _survey(trial, candidates, max(_SURVEY_WORK, trial.players.work + _FURTHER_WORK))
        _pursue(trial, favourite, candidates, trial.players.work + _FURTHER_WORK)
        best = _unbeaten(trial, favourite, candidates)
    points, chances = trial.expected(best)
    values, most = [], float(max(net_scores(view.board.options)))
    for action, tried in stand_in.items():
        loss = _NO_LOSS if tried == best else trial.loss(tried, best)
        # Differences on shared deals are far steadier than each action's own average.
        its_points = min(most, max(-most, points - loss.points))
        its_chances = min(1.0, max(0.0, chances - loss.chances))
        outcomes = agreeing_with(its_points, trial.outcomes(tried))
        values.append(Value(action, its_points, its_chances, loss, outcomes))
    values.sort(key=lambda v: (v.action != best, stand_in[v.action] != best, v.loss.mean))
    thorough = thorough or played is None
    inference = infer(trial, best) if thorough else None
    return Evaluation(tuple(values), trial.deals(best), thorough, inference)


def _survey(trial: Trial, candidates: list[Action], work: float) -> None:
    """Tries every candidate on more and more deals, until this much work has been done."""
    for deals in range(_FEWEST_DEALS, _MOST_DEALS + 1):
        trial.extend(candidates, deals)
        if trial.players.work >= work:
            return


def _pursue(
    trial: Trial,
    favourite: Action,
    candidates: list[Action],
    work: float,
    played: Action | None = None,
) -> None:
    """Spends more deals on the rivals that may beat the favourite, and on the move played."""
    rivals = [action for action in candidates if action != favourite]
    while trial.players.work < work:
        losses = {rival: trial.loss(rival, favourite) for rival in rivals}
        in_doubt = [
            rival
            for rival, loss in losses.items()
            if loss.deals < _MOST_DEALS
            and (_is_promising(loss) or (rival == played and not _is_settled(loss)))
        ]
        if not in_doubt:
            return
        deals = min(losses[rival].deals for rival in in_doubt) + _BATCH
        trial.extend([favourite, *in_doubt], deals)


def _unbeaten(trial: Trial, best: Action, candidates: list[Action]) -> Action:
    """An action that no other beats by more than the sampling error, starting from `best`."""
    while True:
        bounds = {rival: trial.loss(rival, best).bound(Z_95) for rival in candidates}
        rival = min(bounds, key=bounds.__getitem__)
        if bounds[rival] >= 0:
            return best
        # Only on the very same deals is "better" an order, which cannot go round in a circle.
        if trial.deals(rival) == trial.deals(best):
            best = rival
        else:
            trial.extend([rival, best], max(trial.deals(rival), trial.deals(best)))


def _is_promising(loss: Loss) -> bool:
    """Whether the rival looks better than the favourite."""
    return loss.bound(_PROMISING_Z) < 0


def _is_settled(loss: Loss) -> bool:
    """Whether the loss is surely small, or surely real and known well enough to grade."""
    small = loss.bound(2) < 0.2
    real = loss.bound(-3.5) > 0 and loss.standard_error < 0.25
    return loss.deals >= 24 and (small or real)


def agreeing_with(points: float, seen: dict[int, float]) -> dict[int, float]:
    """Reweights an action's outcomes, as far as it can, so that their mean is `points`.

    That mean comes from more deals than the action was played on. No score is added or lost.
    """
    mean = fsum(net * share for net, share in seen.items())
    variance = fsum(share * (net - mean) ** 2 for net, share in seen.items())
    if len(seen) < 2:
        return seen
    lean = (points - mean) / variance
    steepest = max(-lean * (net - mean) for net in seen)
    if steepest > 1 - _LEAST_KEPT:
        lean *= (1 - _LEAST_KEPT) / steepest
    return {net: share * (1 + lean * (net - mean)) for net, share in seen.items()}


def in_percents(shares: dict[int, float]) -> dict[int, int]:
    """Shares as whole percents that add up to 100. A score that rounds to nothing is left out."""
    exact = {net: round(share * 100, 6) for net, share in shares.items()}
    whole = {net: floor(share) for net, share in exact.items()}
    for net in sorted(exact, key=lambda net: whole[net] - exact[net])[: 100 - sum(whole.values())]:
        whole[net] += 1
    return {net: percent for net, percent in whole.items() if percent}
