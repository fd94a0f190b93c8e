"""The kinds of mistake that `benchmarks.mistakes` found commonest, and that partners notice."""

from itertools import permutations
from random import Random

import pytest

from euchre.bots import bot_for
from euchre.bots.medium import first_medium
from euchre.rules import SUITS
from tests.support.random_hands import played
from tests.support.set_hands import EAST, NORTH, SOUTH, WEST, dealt

LEVELS = pytest.mark.parametrize("level", ["medium", "hard"])


def move(level, hand):
    return str(bot_for(level)(hand.view(hand.turn), Random(1)))


@LEVELS
@pytest.mark.parametrize("trumps", ["JH JD TH", "JH JD AH", "JH AH KH", "JH JD QH"])
def test_a_loner_keeps_an_ace_and_king_together_and_drops_a_single_ace(level, trumps):
    upcard, *held = trumps.split()
    for pair, single in permutations([suit for suit in SUITS if suit != "H"], 2):
        cards = " ".join([*held, f"A{pair}", f"K{pair}", f"A{single}"])
        hand = played(dealt({SOUTH: cards}, upcard), "pass, pass, pass, order alone")
        assert move(level, hand) == f"discard A{single}", cards


@LEVELS
@pytest.mark.parametrize(("high", "low"), [("JH", "AH"), ("JH", "QH"), ("JD", "QH")])
def test_a_maker_who_needs_both_last_tricks_leads_the_higher_trump(level, high, low):
    holdings = {
        WEST: "AC AS 9D",
        NORTH: "9C 9S TD",
        EAST: "TC TS QD",
        SOUTH: f"{high} {low} QC QS KD",
    }
    before = "pass, pass, pass, order, discard KD, AC, 9C, TC, QC, AS, 9S, TS, QS, 9D, TD, QD, 9H"
    assert move(level, played(dealt(holdings), before)) == high


@LEVELS
def test_a_loner_keeps_a_last_trump_that_can_be_beaten_to_get_back_in(level):
    holdings = {SOUTH: "JH AS KC QC 9D", WEST: "9S TH", EAST: "TS KH"}
    before = "pass, pass, pass, order alone, discard 9D, 9S, TS, AS, JH, TH, KH"
    assert move(level, played(dealt(holdings, "QH"), before)) != "QH"


@LEVELS
def test_with_only_the_top_trumps_it_lets_its_partner_try_for_a_trick(level):
    holdings = {WEST: "TS", NORTH: "JH JD 9C TC 9D"}
    before = "pass, order, discard 9H, TS"
    assert move(level, played(dealt(holdings), before)) not in {"JH", "JD"}


@LEVELS
def test_against_a_loner_it_throws_the_suit_that_the_loner_lacks(level):
    holdings = {SOUTH: "JH JD AH 9C 9D", WEST: "9S AS KD TC QC", EAST: "TS KH QS JS KS"}
    before = "pass, pass, pass, order alone, discard 9C, 9S, TS, 9H, JH, TC, KH, JD, QC, JS, AH"
    assert move(level, played(dealt(holdings), before)) == "AS"


@LEVELS
def test_a_loner_with_the_four_top_trumps_does_not_trump_with_the_ten(level):
    holdings = {WEST: "9C", NORTH: "JS JC AS KS TS"}
    before = "pass, pass, pass, pass, pass, call S alone, 9C"
    assert move(level, played(dealt(holdings, "9D"), before)) in {"KS", "AS", "JC", "JS"}


@pytest.mark.parametrize(
    ("holdings", "rules", "before", "habit", "mend"),
    [
        ({SOUTH: "AC JC 9D JH JS"}, {}, "pass, pass, pass", "order", "pass"),
        ({WEST: "TC TD 9C 9S AS"}, {}, "pass, pass, pass, order alone, discard 9H", "AS", "TD"),
        (
            {WEST: "TH", NORTH: "JD QH 9C TC 9D"},
            {},
            "pass, pass, order, discard 9H, TH",
            "JD",
            "QH",
        ),
        (
            {SOUTH: "AC AD QH 9S QS"},
            {"partners_best": True},
            "pass, pass, pass",
            "pass",
            "order alone",
        ),
        ({SOUTH: "KH 9C TC 9S TD"}, {"canadian_loner": True}, "pass, pass, pass", "pass", "order"),
    ],
    ids=[
        "a dealer who is good in every suit waits",
        "its only ace is kept against a loner",
        "second hand plays low to a trump lead",
        "a gift makes a loner of a fair hand",
        "a dealer cannot count on an assist",
    ],
)
def test_medium_has_lost_its_costliest_habits(holdings, rules, before, habit, mend):
    hand = played(dealt(holdings, **rules), before)
    assert str(first_medium(hand.view(hand.turn), Random(1))) == habit
    assert move("medium", hand) == mend
