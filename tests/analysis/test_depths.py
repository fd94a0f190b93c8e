"""At one depth a position has one answer, however it is asked, and more depth narrows it."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from euchre import coach
from euchre.analysis import decision, weights
from euchre.analysis.decision import Setting
from euchre.analysis.evaluation import FULL, QUICK, evaluate
from euchre.analysis.forecast import Forecast
from euchre.analysis.grades import Grade, grade_of
from euchre.analysis.thinking import think
from euchre.bots import hard
from euchre.bots.hard.weights import WeightsError
from euchre.coach.ranking import ranking
from euchre.notation.bot_protocol import request_of, view_of
from euchre.rules import PASS, Deal, EuchreError, Game, Hand, Options, OrderUp, Swap
from tests.analysis.test_evaluation import TOP_TRUMPS
from tests.support.random_hands import house_rule_positions, played
from tests.support.records import SET_DEAL, document
from tests.support.set_hands import WEST, dealt

CLOSE_CALL = Deal.of(
    3, ["JH 9H AC TS 9D", "9C TC JC QC KC", "9S JS QS KS AS", "TH QH KH AH TD"], upcard="QD"
)


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(decision, "ROUND_WORK", 300)


def choices(seed, hands, every):
    views = (hand.view(hand.turn, score) for hand, score in house_rule_positions(seed, hands))
    return list(islice((view for view in views if len(view.legal_actions) > 1), 0, None, every))


def record_of(hand, score):
    while hand.turn is not None:
        hand = hand.play(hand.legal_actions[0])
    egn = document(Game(hand))
    egn["metadata"]["initialScore"] = score
    return coach.answer({"type": "open", "text": json.dumps(egn)})["hands"][0]["record"]


@pytest.mark.parametrize("depth", [{}, {"full": True}, {"within": 0.01}])
def test_a_position_has_one_answer_whatever_was_played_and_whichever_screen_asks(depth):
    hand = played(Hand.start(CLOSE_CALL), "pass, pass, pass, pass")
    view, replies = hand.view(0, (7, 8)), []
    for action in hand.legal_actions:
        grade = {"type": "grade", "record": record_of(hand.play(action), [7, 8]), "step": 4}
        replies += [coach.answer(grade | depth), coach.answer(grade | depth | {"action": "pass"})]
    hint = coach.answer({"type": "hint", "position": request_of(view)} | depth)
    rows = replies[0]["ranking"]
    assert all(reply["ranking"] == rows for reply in replies)
    assert (hint["action"], hint["ranking"]) == (rows[0]["action"], rows if depth else None)
    flagged = {row["action"]: row["flagged"] for row in rows}
    assert all(reply["flagged"] == flagged[reply["action"]] for reply in replies)


def test_a_review_looks_closer_near_the_edge_of_a_grade_and_then_answers_as_a_full_hint_does():
    hand = played(Hand.start(CLOSE_CALL), "pass, pass, pass, pass, call H")
    depths, record = Counter(), record_of(hand, [0, 0])
    for step in range(5, 17):
        view = hand.view(hand.turn)
        for action in view.legal_actions[: 5 * (len(view.legal_actions) > 1)]:
            request = {"type": "grade", "record": record, "step": step, "action": str(action)}
            reply = coach.answer(request)
            depths[depth := FULL if reply["final"] else QUICK] += 1
            assert reply["ranking"] == ranking(evaluate(view, depth), view.board)
        hand = hand.play(hand.legal_actions[0])
    assert depths[QUICK] > depths[FULL] > 0


def test_turning_the_table_changes_nothing(monkeypatch):
    monkeypatch.setattr(decision, "ROUND_WORK", 60)
    for view in choices(1, 12, 11):
        request = request_of(view)
        turned = request | {
            "seat": (view.seat + 1) % 4,
            "dealer": (view.board.dealer + 1) % 4,
            "history": [[(seat + 1) % 4, action] for seat, action in request["history"]],
            "score": request["score"][::-1],
        }
        assert coach.hint(view_of(turned), full=True) == coach.hint(view, full=True)


def test_the_best_row_is_the_one_with_the_best_figure_even_against_the_hard_bot():
    overruled = 0
    for view in choices(2, 60, 1):
        evaluation = evaluate(view, QUICK)
        assert evaluation.values[0].chances >= max(v.chances for v in evaluation.values) - 1e-7
        assert all(value.error > 0 for value in evaluation.values if value.loss.mean)
        overruled += evaluation.of(hard.choose(view, None)).loss.mean > 0
    assert overruled > 10


def test_the_steps_of_thinking_longer_end_with_the_answer_of_analyse():
    view = played(Hand.start(SET_DEAL), "pass, order").view(3)
    request = {"type": "hint", "position": request_of(view)}
    first = coach.answer(request | {"full": True})
    within = 0.9 * max(row["error"] for row in first["ranking"])
    replies = [coach.answer(request | {"within": within})]
    assert replies[0]["ranking"] == first["ranking"]
    while so_far := replies[-1]["thinking"]["so_far"]:
        assert 0 < replies[-1]["thinking"]["progress"] < 1
        replies.append(coach.answer(request | {"within": within, "so_far": so_far}))
    assert len(replies) > 1 and replies[-1]["thinking"]["progress"] == 1
    rows = coach.analyse(view, within)
    assert max(row.error for row in rows) <= within
    assert [(str(row.action), row.points, row.cost, row.error) for row in rows] == [
        (row["action"], row["points"], row["cost"], row["error"]) for row in replies[-1]["ranking"]
    ]
    assert evaluate(view, len(replies)).values[-1].error == pytest.approx(rows[-1].error, abs=1e-4)


def test_rollouts_overrule_a_network_that_is_wrong(monkeypatch):
    def gloomy(view, actions):
        return {a: Forecast({1: 1.0, -2: 0.0} if a == PASS else {-2: 1.0}, 1.0) for a in actions}

    monkeypatch.setattr(decision, "forecasts", gloomy)
    view = Hand.start(TOP_TRUMPS).view(0)
    assert evaluate(view, QUICK).best == PASS
    evaluation = evaluate(view, 20)
    assert evaluation.best == OrderUp(alone=True) and evaluation.values[0].points > 3.5
    assert grade_of(evaluation.of(PASS)) is Grade.BLUNDER


@pytest.mark.parametrize("within", [0, -1, float("nan"), float("inf"), "0.1"])
def test_a_width_that_could_never_be_reached_is_refused(within):
    with pytest.raises(EuchreError, match="within must be a number above 0"):
        coach.analyse(Hand.start(SET_DEAL).view(0), within)


def test_a_step_refuses_what_another_question_gave_or_what_was_altered():
    view = Hand.start(SET_DEAL).view(0)
    so_far = think(view, 0.01).so_far
    fields = json.loads(so_far)
    altered = [
        json.dumps([*fields[:place], wrong, *fields[place + 1 :]])
        for place in range(len(fields))
        for wrong in (None, -1, 1e308, [], "x", [-1] * 33)
    ]
    for text in ("", "[", "7", "{}", "[" * 5000, *altered):
        with pytest.raises(EuchreError, match="so_far"):
            think(view, 0.01, text)
    with pytest.raises(EuchreError, match="so_far"):
        think(replace(view, score=(9, 9)), 0.01, so_far)


def test_other_bidders_bid_in_the_rollouts_and_the_network_counts_for_nothing():
    def never_calling(view):
        assert view.seat != 0
        return {action: float(action == PASS) for action in view.legal_actions}

    hand = Hand.start(SET_DEAL, Options(stick_the_dealer=False))
    view = played(hand, "pass, pass, pass, pass, pass").view(1)
    assert evaluate(view, QUICK, Setting(bidders=never_calling)).of(PASS).outcomes == {0: 1}
    assert evaluate(view, FULL).of(PASS).outcomes.get(0, 0) < 0.9


def test_swaps_that_share_a_forecast_are_told_apart_by_rollouts_alone():
    view = dealt({WEST: "9C TC 9S TH AD"}, go_under="any_three").view(WEST)
    quick, deep = (
        [value for value in evaluate(view, depth).values if isinstance(value.action, Swap)]
        for depth in (QUICK, 4)
    )
    assert len(quick) == 4 and len({value.points for value in quick}) == 1
    assert quick[0].error < quick[1].error
    assert len({value.points for value in deep}) > 1


def test_the_weights_file_is_read_back_whole_and_refused_when_damaged_or_of_another_format():
    data = weights.encode(weights.shipped())
    assert weights.decode(data) == weights.shipped()
    for wrong, cause in ((data[:-1], "damaged"), (data[:8] + b"\x09" + data[9:], "format 9")):
        with pytest.raises(WeightsError, match=cause):
            weights.decode(wrong)
