"""The simulator also copies the value networks' questions and the sampler's habits."""

from random import Random

import numpy as np
import pytest

from benchmarks.coach.references import position
from euchre.analysis.blend import mean_of
from euchre.analysis.decision import Decision
from euchre.analysis.equals import tried_for
from euchre.analysis.questions import question
from euchre.bots.hard import bidding, play
from euchre.rules import Phase
from tests.training.test_simulator import PLAYER, under_every_rule
from training import deals
from training.simulator import (
    LESSON,
    QUESTION,
    RESULTS,
    VALUE_QUESTION,
    gather_lessons,
    library,
)
from training.simulator.references import play_out
from training.values.hands import studied

pytestmark = pytest.mark.compiler


def decisions(hands):
    """Views of the real engine, each with the same hand in the simulator."""
    rng, simulator = Random(1), library()
    for setup in under_every_rule(hands, np.random.default_rng(1)):
        hand, *standing = deals.in_the_engine(setup)
        twin = np.zeros(simulator.hand_size() // 8, np.int64).ctypes
        needs = setup["needed"].tolist()
        simulator.deal(twin, setup["deck"].ctypes, int(setup["house_rules"]), *needs)
        while not simulator.is_settled(twin) & 1:
            view = hand.view(hand.turn, *standing)
            yield view, twin
            asked = np.zeros(1, QUESTION)
            simulator.ask(twin, asked.ctypes)
            [(_, candidates, _, outputs, moves)] = asked
            passing = hand.board.phase is Phase.BIDDING and rng.random() < 0.7
            chosen = 0 if passing else rng.randrange(candidates)
            module = play if hand.board.phase is Phase.PLAY else bidding
            hand = hand.play(module.question(view).candidates[outputs[chosen]])
            simulator.act(twin, int(moves[chosen]))


def test_the_simulator_asks_the_value_networks_the_same_questions():
    for view, twin in decisions(500):
        asked = np.zeros(1, VALUE_QUESTION)
        library().ask_values(twin, asked.ctypes)
        [(active, choices, inputs, rows)] = asked
        expected = question(view, set(tried_for(view).values()))
        assert sorted(inputs[:active]) == sorted(expected.inputs)
        found = {
            (spread, *[(net, out) for net, out in zip(RESULTS, outputs, strict=True) if out >= 0])
            for _, spread, outputs in rows[:choices]
        }
        wanted = {(row.spread, *sorted(row.outcomes.items())) for row in expected.rows.values()}
        assert found == wanted


def test_every_result_in_a_lesson_is_one_that_has_an_output():
    lessons = gather_lessons(PLAYER, studied(1000, np.random.default_rng(2)), seed=2)
    assert lessons.dtype == LESSON
    assert len(lessons) > 3000
    for lesson in lessons:
        rows = lesson["question"]["choice"][: lesson["question"]["choices"]]
        results = lesson["results"][: len(rows)] - RESULTS[0]
        assert (rows["outputs"][np.arange(len(rows)), results] >= 0).all()
        assert (np.diff(lesson["worth"][RESULTS != 0]) > 0).all()


def test_the_simulators_deep_references_agree_with_the_coachs_own_rollouts():
    """They draw their deals in different ways, so this holds each to the other, with its floors."""
    for seed in range(4):
        hand, view = position(Random(seed))
        weights, points = play_out(PLAYER, hand, view, 1500, seed)
        decision = Decision(view)
        decision.play_a_round(tally := decision.empty_tally())
        for place, action in enumerate(decision.actions):
            results = points[:, view.legal_actions.index(action)]
            mean = np.average(results, weights=weights)
            spread = np.average((results - mean) ** 2, weights=weights) ** 0.5
            found = mean_of(float, tally.shares(place))
            assert abs(found - mean) <= 4 * (spread + 0.1) / tally.effective_deals**0.5
