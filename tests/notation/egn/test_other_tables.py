"""Records of house rules as other people write them: by the keys, with none of our notes."""

import json

import pytest

from euchre.notation.egn import read_record
from euchre.notation.errors import RecordError

HANDS = ["Jh Jd Ah Kh As", "9c 9d 9s Tc Td", "Qs Js Ac Kd 9h", "Jc Qc Kc Ad Qd"]
TAKEN = {"receiver": 1, "cards": ["Ks", "Ts", "Th"]}
GIFT = {"sender": 2, "receiver": 0, "cards": ["Js"]}


def read(ruleset, calls, *, hands=HANDS, tricks=(), description="", **bidding):
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
        {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]},
    ]
    state = {"dealer": 3, "upCard": "Qh", "playerCards": [cards.split() for cards in hands]}
    record = {
        "fileType": "Euchre Game Notation",
        "metadata": {"ruleset": ruleset, "description": description},
        "deals": [{"initialState": state, "phases": phases}],
    }
    [hand] = read_record(json.dumps(record)).hands
    return hand


def test_a_farmers_hand_is_a_misdeal_unless_the_table_played_on_or_swapped():
    assert read({"farmers": True}, "").board.result.outcome == "misdeal"
    assert read({"farmers": True}, "Order").board.trump == "H"
    swapped = read({"farmers": True}, "Pass Pass", cardExchanges=[TAKEN])
    assert list(map(str, swapped.actions)) == ["pass", "swap", "pass"]
    assert set(swapped.holding(1, 2)) == {"KS", "TS", "TH"}


def test_a_rule_about_a_hand_is_checked_only_where_the_hand_is_known():
    natural = "[euchre 1] natural_trump=true"
    with pytest.raises(RecordError, match="West cannot order it up: to make hearts trump"):
        read({}, "Pass Order", description=natural)
    assert read({}, "Pass Order", description=natural, hands=[]).board.trump == "H"


def test_a_gift_is_worked_out_from_the_play_and_a_card_passed_back_is_the_discard():
    rules, tricks = {"partners_best": True}, ["Js 9s Qd"]
    hand = read(rules, "Order", isAlone=True, discard="Jc", tricks=tricks)
    assert list(map(str, hand.actions[2:4])) == ["give JS", "discard"]
    back = {"sender": 0, "receiver": 2, "cards": ["As"]}
    hand = read(rules, "Order", isAlone=True, discard="Jc", cardExchanges=[GIFT, back])
    assert list(map(str, hand.actions[2:])) == ["give JS", "discard AS"]


def test_a_lone_defender_makes_tricks_of_two():
    hand = read({"defend_alone": True}, "Order", isAlone=True, aloneDefender=3, tricks=["Jh Qh"])
    assert hand.board.players == (0, 3) and len(hand.board.tricks) == 1


@pytest.mark.parametrize(
    ("ruleset", "details", "reason"),
    [
        ({}, {"aloneDefender": 1}, "rules do not allow that"),
        ({"defend_alone": True}, {"aloneDefender": 2}, "must be one of the defenders"),
        ({}, {"cardExchanges": [GIFT]}, "not to a loner who plays with partner's best"),
        (
            {"partners_best": True},
            {"cardExchanges": [GIFT | {"receiver": 1}]},
            "only to their partner",
        ),
        ({"partners_best": True}, {"cardExchanges": [GIFT | {"cards": ["Ad"]}]}, "dealt to East"),
        ({}, {"cardExchanges": [TAKEN | {"receiver": 0}]}, "going under is off"),
        (
            {"go_under": True},
            {"cardExchanges": [TAKEN | {"receiver": 2}]},
            "turn to bid never came",
        ),
        ({"go_under": True}, {"cardExchanges": [TAKEN, TAKEN]}, "only one player can swap"),
        ({"joker": True, "allow_no_trump": True}, {}, "no_trump is refused with joker"),
        ({}, {"description": "[euchre 2] joker=true"}, "newer release"),
        ({}, {"description": "[euchre 1] railroad=true"}, "'railroad' is not an option"),
        ({}, {"description": "[euchre 1] go_under=always"}, "for “Going under”"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_reason(ruleset, details, reason):
    with pytest.raises(RecordError, match=reason):
        read(ruleset, "Order", isAlone=True, **details)
