"""Moves that any club player would make. South deals."""

from random import Random

import pytest

from euchre.bots import bot_for
from tests.support.random_hands import played
from tests.support.set_hands import EAST, NORTH, SOUTH, WEST, dealt

TURNED_DOWN = "pass, pass, pass, pass"


def move(hand, score=(0, 0)):
    return str(bot_for("medium")(hand.view(hand.turn, score), Random(1)))


@pytest.mark.parametrize(
    ("holdings", "before", "expected"),
    [
        ({WEST: "JH AH TH KS 9C"}, "", "order"),
        ({WEST: "TH 9C QC TS KD"}, "", "pass"),
        ({WEST: "KD TD AS 9C TS"}, TURNED_DOWN, "call D"),
        ({WEST: "KC TC AS 9D TH"}, TURNED_DOWN, "pass"),
        ({SOUTH: "JH AS KC 9C QD"}, "order", "discard QD"),
        ({SOUTH: "JH JD AH KH QH"}, "order", "discard 9H"),
        ({WEST: "JH AH TH AS 9C"}, "order, discard 9H", "JH"),
        ({WEST: "JD TC AS 9C QS"}, "pass, pass, order, discard 9H", "JD"),
        ({WEST: "TH TC AS 9C QS"}, "pass, order, discard 9H", "AS"),
        ({WEST: "AS", NORTH: "9S", EAST: "JH 9C KC AD KD"}, "order, discard 9H, AS, 9S", "9C"),
        ({WEST: "AS", NORTH: "JH TH 9C KC AD"}, "order, discard 9H, AS", "TH"),
    ],
    ids=[
        "orders three good trumps",
        "passes rubbish",
        "calls next on a thin hand",
        "does not cross suits on the same hand",
        "discards to make a void",
        "discards the lowest of six trumps",
        "draws trump as maker",
        "leads trump to a partner who made it",
        "leads an ace in defence",
        "does not trump a partner's ace",
        "trumps an opponent's ace low",
    ],
)
def test_it_plays_by_the_book(holdings, before, expected):
    assert move(played(dealt(holdings), before)) == expected


def test_it_bids_lighter_when_a_euchre_costs_nothing_extra():
    hand = played(dealt({SOUTH: "TH KS 9D QD TC"}), "pass, pass, pass")
    assert (move(hand, score=(5, 5)), move(hand, score=(5, 9))) == ("pass", "order")


def test_under_the_canadian_loner_it_orders_only_a_near_loner():
    for cards, expected in (("JH AH TH 9S 9C", "pass"), ("JH AH TH AS 9C", "order alone")):
        assert move(dealt({NORTH: cards}, canadian_loner=True).play("pass")) == expected
