"""Seeded hands played at random, under every combination of options."""

from itertools import product
from random import Random

from euchre.rules import PASS, SEATS, TARGETS, Deal, Hand, LonerLead, Options

EVERY_OPTIONS = [
    Options(
        target=target,
        stick_the_dealer=stick,
        going_alone=alone,
        loner_lead=lead,
        canadian_loner=canadian,
    )
    for target, stick, (alone, canadian), lead in product(
        TARGETS, (True, False), ((True, False), (True, True), (False, False)), LonerLead
    )
]


def random_action(hand, rng):
    """Mostly passes, so that the second round, stuck dealers and throw-ins all come up."""
    legal = hand.legal_actions
    return PASS if PASS in legal and rng.random() < 0.75 else rng.choice(legal)


def random_positions(seed, hands):
    """Every position with a seat to act, and a score that its game could have."""
    rng = Random(seed)
    for _ in range(hands):
        options = rng.choice(EVERY_OPTIONS)
        score = rng.randrange(options.target), rng.randrange(options.target)
        hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng), options)
        while hand.turn is not None:
            yield hand, score
            hand = hand.play(random_action(hand, rng))


def played(hand, actions):
    """The hand after actions such as `"pass, order, discard 9C"`."""
    for action in filter(None, actions.split(", ")):
        hand = hand.play(action)
    return hand
