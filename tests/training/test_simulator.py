"""The simulator is a second copy of the rules, the inputs and the network. These hold it true."""

from random import Random

import numpy as np

from euchre.bots.hard import bidding, play
from euchre.bots.hard.chances import rule_bits
from euchre.rules import Deal, Hand, Phase
from tests.support.random_hands import EVERY_OPTIONS
from training.simulator import QUESTION, library


def test_the_simulator_asks_the_same_questions_and_scores_the_same_points():
    rng, simulator = Random(1), library()
    for _ in range(1500):
        options = rng.choice(EVERY_OPTIONS)
        score = rng.randrange(options.target), rng.randrange(options.target)
        hand = Hand.start(Deal.shuffled(3, rng), options)
        twin = np.zeros(simulator.hand_size(), np.int8).ctypes
        deck = np.array([card.ordinal for card in hand.deal.cards], np.int8)
        simulator.deal(twin, deck.ctypes, rule_bits(options), *hand.view(0, score).points_needed)
        while not simulator.is_settled(twin) & 1:
            asked = np.zeros(1, QUESTION)
            simulator.ask(twin, asked.ctypes)
            [(active, candidates, inputs, outputs, moves)] = asked
            module = play if hand.board.phase is Phase.PLAY else bidding
            question = module.question(hand.view(hand.turn, score))
            assert sorted(inputs[:active]) == sorted(question.inputs)
            assert sorted(outputs[:candidates]) == sorted(question.candidates)
            passing = hand.board.phase is Phase.BIDDING and rng.random() < 0.7
            chosen = 0 if passing else rng.randrange(candidates)
            hand = hand.play(question.candidates[outputs[chosen]])
            simulator.act(twin, int(moves[chosen]))
        while hand.result is None:
            hand = hand.play(rng.choice(hand.legal_actions))
        assert simulator.net_points(twin) == hand.result.points[0] - hand.result.points[1]
