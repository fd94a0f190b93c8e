"""Advice on a position that holds only what one seat sees."""

from dataclasses import replace
from typing import Any

from euchre.analysis.evaluation import evaluate
from euchre.analysis.rollouts import hard_choice
from euchre.coach.ideas import explain
from euchre.coach.messages import CoachHintReply, CoachHintRequest, HintPosition
from euchre.coach.outlook import reading
from euchre.coach.ranking import note, ranking
from euchre.coach.words import label
from euchre.notation.bot_protocol import view_of
from euchre.refusals import RefusalError
from euchre.rules import EuchreError, ParseError, SeatView


def hint(view: SeatView, full: bool = False) -> dict[str, Any]:
    """The action to take and why. A `full` hint also ranks every legal action."""
    if not view.legal_actions:
        raise ParseError(f"it is not seat {view.seat}'s turn")
    return {key: value for key, value in _advice(view, full).items() if key != "type"}


def answer_hint(request: CoachHintRequest) -> CoachHintReply:
    """The reply to a screen's request for a hint."""
    return _advice(_view(request["position"]), request.get("full", False))


def _advice(view: SeatView, full: bool) -> CoachHintReply:
    # The order in which a player holds the cards must not change the advice.
    view = replace(view, cards=tuple(sorted(view.cards)))
    evaluation = evaluate(view) if full else None
    action = evaluation.best if evaluation else hard_choice(view)
    rows = ranking(evaluation, view.board) if evaluation else None
    idea, sentence = explain(view, action)
    return {
        "type": "hint",
        "action": str(action),
        "label": label(action, view.board),
        "sentence": sentence,
        "idea": idea,
        "reading": reading(view, evaluation.inference) if evaluation else [],
        "note": note(rows) if rows else None,
        "ranking": rows,
    }


def _view(position: HintPosition) -> SeatView:
    try:
        return view_of(position)
    except EuchreError as error:
        raise RefusalError("bad_position", str(error)) from None
