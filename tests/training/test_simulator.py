"""The simulator is a second copy of the rules, the inputs and the network. These hold it true."""

from random import Random

import numpy as np
import pytest

from euchre.bots.hard import bidding, choose, play
from euchre.bots.hard.inputs import DEPARTURES
from euchre.bots.hard.network import Network
from euchre.bots.hard.weights import shipped
from euchre.rules import DEFENCES, Give, Phase, Swap
from euchre.rules.actions import TRUMPLESS_CALLS
from tests.support.random_hands import random_positions
from training import deals
from training.export import to_player
from training.simulator import (
    QUESTION,
    RESULTS,
    WIDTHS,
    addresses,
    as_record,
    gather_samples,
    library,
    play_hands,
)

pytestmark = pytest.mark.compiler

PLAYER = to_player(shipped())


def under_every_rule(hands, rng):
    """Each departure alone, then mixes, some of them with a strong hand."""
    setups = deals.varied(hands, rng)
    alone = 1 << np.arange(hands // 2) % len(DEPARTURES)
    rules = np.concatenate([alone, rng.choice(deals.mixes(), hands - len(alone))])
    setups["house_rules"] = setups["house_rules"] & deals.LAST_HAND | rules
    deals.favour_one_seat(setups[::3], rng)
    setups["players"] = 0
    return setups


def test_the_simulator_asks_the_same_questions_and_scores_the_same_points():
    rng, simulator, made = Random(1), library(), set()
    for setup in under_every_rule(2000, np.random.default_rng(1)):
        hand, *standing = deals.in_the_engine(setup)
        twin = np.zeros(simulator.hand_size() // 8, np.int64).ctypes
        needs = setup["needed"].tolist()
        simulator.deal(twin, setup["deck"].ctypes, int(setup["house_rules"]), *needs)
        while not simulator.is_settled(twin) & 1:
            asked = np.zeros(1, QUESTION)
            simulator.ask(twin, asked.ctypes)
            [(active, candidates, inputs, outputs, moves)] = asked
            module = play if hand.board.phase is Phase.PLAY else bidding
            question = module.question(hand.view(hand.turn, *standing))
            assert sorted(inputs[:active]) == sorted(question.inputs)
            assert sorted(outputs[:candidates]) == sorted(question.candidates)
            passing = hand.board.phase is Phase.BIDDING and rng.random() < 0.7
            chosen = 0 if passing else rng.randrange(candidates)
            action = question.candidates[outputs[chosen]]
            made.add(action if action in (*TRUMPLESS_CALLS, *DEFENCES) else type(action))
            hand = hand.play(action)
            simulator.act(twin, int(moves[chosen]))
        assert hand.result or hand.board.points_are_certain
        while hand.result is None:
            hand = hand.play(rng.choice(hand.legal_actions))
        assert simulator.net_points(twin) == hand.result.net(0)
    assert made >= {Swap, Give, *TRUMPLESS_CALLS, *DEFENCES}


def test_the_simulator_plays_the_shipped_weights_to_the_same_points_as_the_bot():
    setups = under_every_rule(300, np.random.default_rng(2))
    expected = []
    for setup in setups:
        hand, *standing = deals.in_the_engine(setup)
        while hand.turn is not None:
            hand = hand.play(choose(hand.view(hand.turn, *standing), Random(1)))
        expected.append(hand.result.points[0] - hand.result.points[1])
    assert play_hands([PLAYER], setups).tolist() == expected


def test_the_simulators_networks_give_the_same_scores_to_the_last_digit():
    networks = {bidding: Network(shipped().bidding), play: Network(shipped().play)}
    for hand, score in random_positions(seed=3, hands=30):
        module = play if hand.board.phase is Phase.PLAY else bidding
        inputs, candidates = question = module.question(hand.view(hand.turn, score))
        asked = np.array([as_record(question)], QUESTION)
        scores = np.zeros(len(candidates), np.int32)
        layers = PLAYER[len(WIDTHS) :] if module is play else PLAYER[: len(WIDTHS)]
        library().score(addresses([layers]).ctypes, asked.ctypes, scores.ctypes)
        outputs = networks[module](inputs)
        assert scores.tolist() == [outputs[output] for output in candidates]


def test_samples_show_that_the_favourite_move_is_usually_the_better_one_for_its_own_side():
    setups = deals.varied(3000, np.random.default_rng(4))
    setups["worth"] = RESULTS
    samples = gather_samples([PLAYER], setups, seed=4)
    assert samples["gains"].any(axis=1).all()
    assert not samples["gains"][np.arange(len(samples)), samples["favourite"]].any()
    for is_play in (False, True):
        own = samples[samples["is_play"] == is_play]
        gains = (own["gains"] * own["weights"]).sum(axis=1)
        assert gains.mean() < -0.3


def test_a_player_draws_with_itself_and_beats_one_that_has_learnt_nothing():
    setups = deals.shuffled(500, np.random.default_rng(5))
    blank = [(weights * 0, biases * 0) for weights, biases in PLAYER]
    assert deals.duel(PLAYER, PLAYER, setups) == (0, 0)
    assert deals.duel(PLAYER, blank, setups)[0] > 0.5
