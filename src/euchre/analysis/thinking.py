"""Thinking longer: rounds of rollouts, until every cost is known to within some width."""

from math import isfinite
from typing import NamedTuple

from euchre.analysis.decision import USUAL, Decision, Setting
from euchre.analysis.evaluation import Evaluation, evaluation_of
from euchre.rules import ParseError, SeatView, quoted


class Thought(NamedTuple):
    """The answer after one more step of thinking."""

    evaluation: Evaluation
    progress: float
    """Roughly what share of the work is done, from 0 to 1."""
    so_far: str | None
    """What to pass to the next step, or None if every error is within the width."""


def think(
    view: SeatView, within: float, so_far: str | None = None, setting: Setting = USUAL
) -> Thought:
    """One step, which is a full hint's work: the first gives just what a full hint does.

    Nothing is kept between steps, so any process can take the next, and stopping is not asking.
    """
    return think_about(Decision(view, setting), within, so_far)


def think_about(decision: Decision, within: float, so_far: str | None = None) -> Thought:
    """As `think`, for any kind of decision."""
    _check_width(within)
    tally = decision.empty_tally()
    if so_far is not None:
        tally = tally.read(so_far, decision.key)
    decision.play_a_round(tally)
    evaluation = evaluation_of(decision, tally)
    if (widest := _widest(evaluation)) <= within:
        return Thought(evaluation, 1.0, None)
    # An error falls with the square root of the work.
    progress = min((within / widest) ** 2, 0.99)
    return Thought(evaluation, progress, tally.written(decision.key))


def evaluate_within(view: SeatView, within: float, setting: Setting = USUAL) -> Evaluation:
    """The answer with which the steps of `think` end."""
    thought = think(view, within, None, setting)
    while thought.so_far is not None:
        thought = think(view, within, thought.so_far, setting)
    return thought.evaluation


def _widest(evaluation: Evaluation) -> float:
    """The largest error, either as it is or as it is written, to four places."""
    error = max(value.error for value in evaluation.values)
    return max(error, round(error, 4))


def _check_width(within: float) -> None:
    if not isinstance(within, int | float) or not isfinite(within) or within <= 0:
        raise ParseError(f"within must be a number above 0, not {quoted(within)}")
