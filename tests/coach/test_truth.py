"""What the coach says of figures, held against the ranking beside it. See also `test_true_ideas`.

A sentence is read back as claims. A word that no claim covers fails, and so does a field of a reply
that nothing here checks, so a new sentence needs a new check. So does a claim never made.
"""

import json
from random import Random

import pytest

from euchre.analysis import decision
from euchre.analysis.evaluation import Evaluation, Loss, Value
from euchre.analysis.stakes import Stakes
from euchre.bots import hard
from euchre.coach import answer, hints
from euchre.notation.bot_protocol import write_request
from euchre.rules import Deal, Game, Hand, Phase
from tests.coach.card_claims import Truth
from tests.coach.face_up import FaceUp
from tests.coach.figure_claims import (
    HINDSIGHT_CLAIMS,
    RANKING_CLAIMS,
    RESULT_CLAIMS,
    SUMMARY_CLAIMS,
    Ending,
    Figures,
    Totals,
    said,
)
from tests.coach.reader import Reader, check_explanation
from tests.support.random_hands import (
    EVERY_OPTIONS,
    random_action,
    random_options,
)
from tests.support.records import NAMES, document

ROW_FIELDS = {
    *("action", "label", "points", "chances", "cost", "error", "close", "tied"),
    *("flagged", "outcomes", "outlook", "figure"),
}
HINT_FIELDS = {"type", "action", "label", "sentence", "note", "ranking", "idea", "reading"}
GRADE_FIELDS = HINT_FIELDS - {"label"} | {
    *("seat", "step", "best", "grade", "flagged", "cost", "error", "chances_cost"),
    *("verdict", "final", "deals", "open_hand", "tally", "skill"),
}
ROUNDING = 0.0002


def test_the_result_of_every_hand_is_true_whoever_played_it():
    reader, rng = Reader(), Random(1)
    for number in range(160):
        options = EVERY_OPTIONS[number % 12] if number < 80 else random_options(rng)
        _, _, hand = random_hand(rng, options, passing=number % 10 == 0)
        egn, names = document(Game(hand)), rng.sample(["You", *NAMES[1:]], 4)
        egn["metadata"]["players"] = names
        if number % 10 == 1 and number < 80:
            egn["deals"][0]["phases"], hand = [], Hand.start(hand.deal)
        sentence = opened(egn)["hands"][0]["sentence"]
        reader.check(sentence, RESULT_CLAIMS, Ending(hand, names))
        assert " You" not in sentence
    assert not reader.unseen(RESULT_CLAIMS)


def test_hints_grades_and_summaries_agree_with_their_figures(monkeypatch):
    reader, rng = Reader(), Random(2)
    # Less work leaves more to chance, which is harder on these claims, and is quicker.
    monkeypatch.setattr(decision, "ROUND_WORK", decision.ROUND_WORK // 16)
    for number in range(24):
        if number == 12:
            # Players who choose at random are often wrong, so that rollouts contradict forecasts.
            monkeypatch.setattr(hard, "choose", choose_at_random)
        check_a_hand(reader, rng, is_race=number % 6 != 5)
    assert min(reader.seen[kind] for kind in ("hint", "flagged", "solved")) >= 10
    # Some verdicts need a rare position or a long look, so made-up figures bring those out.
    monkeypatch.setattr(hints, "evaluate", lambda view, *_, **__: made_up(view, rng))
    for _ in range(40):
        check_a_hand(reader, rng, is_race=True, is_real=False)
    assert not reader.unseen(RANKING_CLAIMS, HINDSIGHT_CLAIMS, SUMMARY_CLAIMS)


def opened(egn):
    return answer({"type": "open", "text": json.dumps(egn)})


def random_hand(rng, options, passing=False):
    """The hand before each action, the actions, and the hand after them all."""
    deal = Deal.shuffled(rng.randrange(4), rng, options.deck)
    hand, before, actions = Hand.start(deal, options), [], []
    while hand.turn is not None:
        before.append(hand)
        actions.append(hand.legal_actions[0] if passing else random_action(hand, rng))
        hand = hand.play(actions[-1])
    return before, actions, hand


def choose_at_random(view, _):
    return Random(" ".join(view.cards)).choice(view.legal_actions)


def made_up(view, rng):
    point, (best, *rest) = Stakes(view).point, view.legal_actions
    chances = rng.uniform(0.9, 1)
    values = [Value(best, 0.5, chances, Loss(0, 0, 0, 0, 0), {1: 1})]
    for action in rest:
        mean, lost = rng.choice([0.01, 0.05, 0.2, 0.3, 0.6]), rng.uniform(-0.5, 0.5)
        loss = Loss(mean, 0.02, lost, mean * point, 99)
        values.append(Value(action, 0.5 - lost, min(1, chances - loss.chances), loss, {1: 1}))
    values[1:] = sorted(values[1:], key=lambda value: value.loss.mean)
    return Evaluation(tuple(values), 99, thorough=True)


def check_a_hand(reader, rng, is_race, is_real=True):
    options = rng.choice(EVERY_OPTIONS)
    # Points and winning chances part company near the target, so half of the scores are there.
    score = [
        options.target - rng.choice([1, 2, *rng.sample(range(1, options.target), 2)]) for _ in "ab"
    ]
    before, actions, end = random_hand(rng, options)
    egn = document(Game(end))
    egn["metadata"]["initialScore"] = score
    if not is_race:
        egn["metadata"]["ruleset"]["num_deals"] = 8
    game = opened(egn)
    steps = [step for step, hand in enumerate(before) if len(hand.legal_actions) > 1]
    if not is_real:
        steps = [step for step in steps if len(before[step].board.tricks) >= 2]
    tallies = []
    for step in rng.sample(steps, min(5, len(steps))):
        request = {"type": "grade", "record": game["hands"][0]["record"], "step": step}
        reply = answer(request | {"full": rng.random() < 0.2})
        assert (reply["step"], reply["action"]) == (step, str(actions[step]))
        check_grade(reader, reply, before[step], tuple(score) if is_race else None)
        tallies.append(reply["tally"])
    if is_real:
        check_hint(reader, before[rng.choice(steps)], tuple(score))
    for seat in range(4):
        request = {"seat": seat, "chances": game["chances"], "tallies": tallies}
        summary = answer({"type": "summary", **request})
        reader.check(summary["sentence"], SUMMARY_CLAIMS, Totals(**request))


def check_hint(reader, hand, score):
    position = json.loads(write_request(hand.view(hand.turn, score)))
    reply = answer({"type": "hint", "position": position, "full": True})
    figures = check_ranking(reader, reply, hand, score)
    assert set(reply) == HINT_FIELDS
    assert (reply["action"], reply["label"]) == (figures.best["action"], figures.best["label"])
    reader.seen["hint"] += 1


def check_grade(reader, reply, hand, score):
    figures = check_ranking(reader, reply, hand, score)
    best, row = figures.best, figures.played
    assert set(reply) == GRADE_FIELDS and reply["seat"] == hand.turn
    assert reply["final"] == (reply["deals"] > 0)
    assert (reply["best"], reply["cost"], reply["error"]) == (
        best["action"],
        row["cost"],
        row["error"],
    )
    assert reply["flagged"] == (reply["grade"] not in ("best", "good"))
    assert 0 <= reply["tally"]["loss"] <= reply["cost"]
    if score is None:
        assert reply["chances_cost"] is None
    else:
        lost = max(0, best["chances"] - row["chances"])
        assert row["chances"] == 0 or reply["chances_cost"] == pytest.approx(lost, abs=ROUNDING)
    reader.check(reply["verdict"], RANKING_CLAIMS, figures)
    reader.check(reply["open_hand"]["sentence"], HINDSIGHT_CLAIMS, figures)
    reader.seen["flagged"] += reply["flagged"]
    if hand.board.phase is Phase.PLAY and len(hand.board.tricks) >= 2:
        assert figures.open == {card: FaceUp(hand).best_points(card) for card in figures.open}
        reader.seen["solved"] += 1


def check_ranking(reader, reply, hand, score):
    figures = Figures(reply, hand.turn == hand.board.dealer)
    best, legal = figures.best, {str(action): action for action in hand.legal_actions}
    assert sorted(row["action"] for row in figures.rows) == sorted(legal)
    for row in figures.rows:
        assert set(row) == ROW_FIELDS
        label = "".join(said(row["action"], figures.is_dealer)).replace(" alone", ", alone")
        assert row["label"] == label[0].upper() + label[1:]
    assert (best["close"], best["tied"]) == (False, any(row["tied"] for row in figures.rivals))

    # The best is at the top or tied with it, in what a cost is counted in.
    figure, slack = ("chances", ROUNDING) if score else ("points", 0.011)
    point = Stakes(hand.view(hand.turn, score)).point if score else 1
    for row in figures.rivals:
        behind, error = best[figure] - row[figure], row["error"] * point
        assert row["tied"] == row["close"] == (row["cost"] <= row["error"] and not row["flagged"])
        assert behind >= -error - slack
        if row[figure] != (0 if score else -4):
            assert max(0, behind) == pytest.approx(row["cost"] * point, abs=slack)

    # No row looks better than one above it, and each figure holds its cost and error.
    read = [[*map(float, (row["figure"] or "0 ± 0").split(" ± "))] for row in figures.rows]
    assert not best["figure"] and sorted(read, key=lambda pair: pair[0]) == read
    for row, (cost, error) in zip(figures.rows, read, strict=True):
        assert abs(cost - row["cost"]) <= error / 2 + 1e-9 and error >= row["error"]
    if reply["note"]:
        reader.check(reply["note"], RANKING_CLAIMS, figures)
    truth = Truth(hand, legal[best["action"]], score or (0, 0))
    check_explanation(reader, reply["idea"], reply["sentence"], truth)
    return figures
