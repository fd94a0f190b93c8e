from dataclasses import replace
from random import Random

import pytest

from euchre.arena import Entrant, Match, run_match
from euchre.bots import Level, bot_for, choose_action, levels
from euchre.rules import Deal, Hand, parse_action
from tests.support.random_hands import random_positions

VIEW = Hand.start(Deal.shuffled(3, Random(1))).view(0)


def raises(view, rng):
    raise RuntimeError("lost count")


@pytest.mark.parametrize(
    ("broken", "logged"),
    [(raises, "lost count"), (lambda view, rng: parse_action("JH"), "illegal action")],
)
def test_a_broken_bot_is_logged_and_a_legal_move_is_played(monkeypatch, caplog, broken, logged):
    monkeypatch.setattr(levels, "bot_for", lambda level: broken)
    assert choose_action("medium", VIEW, Random(1)) in VIEW.legal_actions
    assert logged in caplog.text


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_moves_are_legal_and_ignore_the_order_of_the_cards_held(level):
    bot = bot_for(level)
    for hand, score in random_positions(seed=6, hands=300):
        view = hand.view(hand.turn, score)
        move = bot(view, Random(1))
        assert move in view.legal_actions
        assert bot(replace(view, cards=view.cards[::-1]), Random(1)) == move


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy")])
def test_each_level_clearly_beats_the_one_below(better, worse):
    match = Match(a=(Entrant(better),) * 2, b=(Entrant(worse),) * 2, size=300, seed=1)
    low, _ = run_match(match, jobs=1).points_per_hand.interval
    assert low > 0.13
