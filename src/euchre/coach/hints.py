"""Advice on a position that holds only what one seat sees."""

from dataclasses import dataclass, replace
from typing import Any

from euchre.analysis.decision import USUAL, Setting
from euchre.analysis.evaluation import FULL, QUICK, Evaluation, evaluate
from euchre.analysis.thinking import evaluate_within, think
from euchre.coach.ideas import explain
from euchre.coach.messages import CoachHintReply, CoachHintRequest, Depth, HintPosition, Thinking
from euchre.coach.outlook import reading
from euchre.coach.ranking import note, ranking
from euchre.coach.words import label
from euchre.notation.bot_protocol import view_of
from euchre.refusals import RefusalError
from euchre.rules import Action, EuchreError, SeatView


@dataclass(frozen=True, slots=True)
class AnalysedAction:
    """One row of `analyse`. Its figures are for the side of the player who chooses."""

    action: Action
    points: float
    """Expected net points from this hand."""
    cost: float
    """What it loses to the best action, in points weighted for the score."""
    error: float
    """Half the width of the 95% interval of `cost`."""
    outcomes: dict[int, float]
    """The chance of each net score of the hand."""


def analyse(view: SeatView, within: float | None = None) -> list[AnalysedAction]:
    """Every legal action, the best first, with the figures of a full hint.

    With `within`, it works until every `error` is at most that. Raises `EuchreError`.
    """
    evaluation = evaluate(view) if within is None else evaluate_within(view, within)
    return [
        AnalysedAction(
            value.action,
            row["points"],
            row["cost"],
            row["error"],
            {int(net): share for net, share in row["outcomes"].items()},
        )
        for value, row in zip(evaluation.values, ranking(evaluation, view.board), strict=True)
    ]


def hint(view: SeatView, full: bool = False) -> dict[str, Any]:
    """The action to take and why. A `full` hint also ranks every legal action."""
    reply = advice(view, evaluate(view, FULL if full else QUICK))
    return {key: value for key, value in reply.items() if key != "type"}


def answer_hint(request: CoachHintRequest) -> CoachHintReply:
    """The reply to a screen's request for a hint."""
    view = _view(request["position"])
    evaluation, thinking = evaluate_as_asked(view, request)
    reply = advice(view, evaluation)
    if thinking:
        reply["thinking"] = thinking
    return reply


def evaluate_as_asked(
    view: SeatView, depth: Depth, setting: Setting = USUAL
) -> tuple[Evaluation, Thinking | None]:
    """The figures at the depth that a request asks for, and how to go on if it thinks longer."""
    if "within" not in depth:
        return evaluate(view, FULL if depth.get("full") else QUICK, setting), None
    evaluation, progress, so_far = think(view, depth["within"], depth.get("so_far"), setting)
    return evaluation, {"progress": round(progress, 4), "so_far": so_far}


def advice(view: SeatView, evaluation: Evaluation) -> CoachHintReply:
    """The hint that these figures make. It has a ranking only if they are `thorough`."""
    # The order in which a player holds the cards must not change the advice.
    view = replace(view, cards=tuple(sorted(view.cards)))
    rows = ranking(evaluation, view.board) if evaluation.thorough else None
    idea, sentence = explain(view, evaluation.best)
    return {
        "type": "hint",
        "action": str(evaluation.best),
        "label": label(evaluation.best, view.board),
        "sentence": sentence,
        "idea": idea,
        "reading": reading(view, evaluation.inference),
        "note": note(rows) if rows else None,
        "ranking": rows,
    }


def _view(position: HintPosition) -> SeatView:
    try:
        return view_of(position)
    except EuchreError as error:
        raise RefusalError("bad_position", str(error)) from None
