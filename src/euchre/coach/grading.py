"""One recorded decision, graded on what its player could see."""

from euchre.analysis.decision import Setting
from euchre.analysis.grades import Grade, counted_share, grade_of, needs_a_closer_look
from euchre.coach.hand_records import read_hand
from euchre.coach.hindsight import hindsight
from euchre.coach.hints import evaluate_as_asked
from euchre.coach.ideas import explain, skill_of
from euchre.coach.messages import CoachGradeReply, CoachGradeRequest
from euchre.coach.outlook import reading
from euchre.coach.ranking import note, ranking, rounded, verdict
from euchre.notation.record import RecordedHand
from euchre.refusals import RefusalError
from euchre.rules import (
    Action,
    BySide,
    Hidden,
    SeatView,
    parse_action,
)


def grade(request: CoachGradeRequest) -> CoachGradeReply:
    """Grades the action taken at one step of a recorded hand, or another tried in its place."""
    hand, score, hands_left = read_hand(request["record"])
    step = request["step"]
    view, action = _decision(hand, step, score or (0, 0), hands_left, request.get("action"))
    setting = Setting(for_points=score is None)
    evaluation, thinking = evaluate_as_asked(view, request, setting)
    if not evaluation.thorough and needs_a_closer_look(view, evaluation.of(action)):
        evaluation, _ = evaluate_as_asked(view, {"full": True}, setting)
    value = evaluation.of(action)
    its_grade = grade_of(value)
    share = counted_share(value)
    rows = ranking(evaluation, view.board, with_chances=score is not None)
    row = rows[evaluation.values.index(value)]
    idea, sentence = explain(view, evaluation.best, None if its_grade is Grade.BEST else action)
    reply: CoachGradeReply = {
        "type": "graded",
        "seat": view.seat,
        "step": step,
        "action": str(action),
        "best": str(evaluation.best),
        "grade": its_grade.value,
        "flagged": its_grade.flagged,
        "cost": rounded(max(0.0, value.loss.mean)),
        "error": rounded(value.error),
        "chances_cost": None if score is None else rounded(max(0.0, value.loss.chances)),
        "verdict": verdict(rows, row, its_grade),
        "sentence": sentence,
        "idea": idea,
        "skill": skill_of(view),
        "reading": reading(view, evaluation.inference),
        "note": note(rows),
        "ranking": rows,
        "final": evaluation.thorough,
        "deals": evaluation.deals,
        "open_hand": hindsight(hand, step, action),
        "tally": {
            "seat": view.seat,
            "grade": its_grade.value,
            "loss": rounded(share * value.loss.mean),
            "chances_loss": None if score is None else rounded(share * value.loss.chances),
        },
    }
    if thinking:
        reply["thinking"] = thinking
    return reply


def _decision(
    hand: RecordedHand, step: int, score: BySide, hands_left: int | None, retry: str | None
) -> tuple[SeatView, Action]:
    """The player's view at that step, and the action to grade. The grade sees nothing else."""
    if not hand.is_gradable(step):
        raise RefusalError("not_gradable", "that step is not a choice made with known cards")
    board = hand.boards[step]
    action = hand.actions[step] if retry is None else parse_action(retry)
    if isinstance(action, Hidden) or action not in hand.legal_actions(step):
        raise RefusalError("not_gradable", f'"{action}" is not legal at that step')
    assert board.turn is not None
    return hand.view(board.turn, step, score, hands_left), action
