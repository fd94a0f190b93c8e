import json
from random import Random

import pytest

from euchre.bots import bot_for
from euchre.notation.bot_protocol import answer, read_reply, read_request, write_request
from euchre.rules import DECK, Options, ParseError
from tests.support.random_hands import random_positions

OPENING = [[0, "pass"], [1, "order"], [3, "discard"]]
REQUEST = {
    "seat": 2,
    "dealer": 3,
    "hand": ["JH", "AS", "9C", "TD", "KH"],
    "upcard": "QH",
    "history": [*OPENING, [0, "9S"], [1, "KS"]],
    "legal": ["AS"],
    "score": [0, 0],
    "rules": {"target": 10, "stick_the_dealer": True, "going_alone": True},
}


def line(**changes):
    request = {key: value for key, value in (REQUEST | changes).items() if value is not None}
    return json.dumps(request).encode()


def reply(request, level="medium"):
    return json.loads(answer(request, bot_for(level), seed=1))


def test_a_request_gets_an_action():
    assert answer(line(), bot_for("medium"), seed=1) == '{"action":"AS"}'


def test_every_view_survives_the_round_trip():
    for hand, score in random_positions(seed=1, hands=150):
        view = hand.view(hand.turn, score)
        assert read_request(write_request(view).encode()) == view


def test_only_the_dealer_is_told_the_discard():
    told = set()
    for hand, _ in random_positions(seed=2, hands=30):
        if hand.discard:
            request = write_request(hand.view(hand.turn))
            is_dealer = hand.turn == hand.deal.dealer
            told.add(is_dealer)
            assert (f'"discard {hand.discard}"' if is_dealer else '"discard"') in request
    assert told == {True, False}


def test_missing_rules_have_their_defaults():
    assert read_request(line(rules=None)).board.options == Options()
    assert read_request(line(rules={"target": 5})).board.options == Options(target=5)


def test_extra_keys_a_byte_order_mark_and_crlf_are_accepted():
    assert reply(b"\xef\xbb\xbf" + line(table="kitchen") + b"\r\n") == {"action": "AS"}


DEALER_TO_PLAY = [[0, "9S"], [1, "KS"], [2, "QS"]]
REFUSALS = [
    (b"", "not JSON"),
    (b"{'seat': 2}", "not JSON"),
    (b"[]", "must be a JSON object"),
    (b'{"seat": "\xff"}', "not UTF-8"),
    (b"[" * 30_000, "nested more than 32"),
    (b" " * 70_000 + line(), "longer than"),
    (b'{"seat":' + b"9" * 9_000 + b"}", "not JSON"),
    (line(hand=None, upcard=None), "no hand, upcard"),
    (line(seat=4), "seat must be"),
    (line(dealer=True), "dealer must be"),
    (line(seat=1), "seat 2's turn"),
    (line(hand="JH"), "hand must be a list"),
    (line(hand=["JH", "AS", "9C", "TD", "8H"]), "8H is not among this game's 24 cards"),
    (line(hand=["JH", "AS", "9C", "TD"]), "5 cards, not 4"),
    (line(hand=["JH", "AS", "9C", "TD", "JH"]), "JH appears twice"),
    (line(hand=["JH", "AS", "9C", "TD", "KS"]), "KS appears twice"),
    (line(hand=["JH", "AS", "9C", "TD", "QH"]), "cannot hold the upcard"),
    (line(upcard=["QH"]), "is not a card"),
    (line(history=[[0]]), "must be [seat, action]"),
    (line(history=[[0, "shuffle"]]), "not an action"),
    (line(history=[[1, "pass"]]), "entry 1: it is seat 0's turn"),
    (line(history=[[0, "call S"]]), "entry 1: call 1: seat 0 cannot call spades: in the first"),
    (line(history=[[0, "discard"]]), "no card was just picked up"),
    (line(history=[[0, "order"], [3, "discard 9D"]]), "only the dealer sees"),
    (line(history=[*OPENING, [0, "QH"], [1, "KS"]]), "entry 4: seat 0 cannot hold the upcard"),
    (line(history=[*OPENING, [0, "9S"], [1, "9S"]]), "9S appears twice"),
    (line(seat=3, history=[*OPENING, *DEALER_TO_PLAY]), "must name its card"),
    (line(seat=3, history=[[0, "order"], [3, "discard 9D"], *DEALER_TO_PLAY]), "nowhere"),
    (
        line(history=[*OPENING, [0, "AD"], [1, "KS"], [2, "TD"], [3, "9D"], [0, "9S"], [1, "QD"]]),
        "entry 9: seat 1 cannot hold QD",
    ),
    (
        line(
            hand=["JH", "AS", "TD", "KH"],
            history=[*OPENING, [0, "KS"], [1, "9S"], [2, "9C"], [3, "TS"], [0, "AD"], [1, "9D"]],
        ),
        "seat 2 cannot hold AS",
    ),
    (
        line(
            seat=0,
            hand=["9C", "TC", "QC", "KC"],
            upcard="9D",
            history=[
                *([seat, "pass"] for seat in range(4)),
                *([0, "call H"], [0, "9H"], [1, "9S"], [2, "TS"], [3, "QS"]),
            ],
        ),
        "too few cards are left",
    ),
    (
        line(history=[[n % 4, "pass"] for n in range(8)], rules={"stick_the_dealer": False}),
        "the hand is over",
    ),
    (line(legal=["AS", "9C"]), "legal disagrees"),
    (line(legal=[]), "legal disagrees"),
    (line(score=[10, 0]), "score must be"),
    (line(score=[0.5, 0]), "score must be"),
    (line(score=[0]), "score must be"),
    (line(rules=[]), "rules must be an object"),
    (line(rules={"railroad": True}), "'railroad' is not an option"),
    (line(rules={"target": 31}), "target must be"),
]


@pytest.mark.parametrize(("request_", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_malformed_or_impossible_request_is_refused_with_its_cause(request_, cause):
    assert cause in reply(request_)["error"]


def test_a_damaged_request_gets_an_error_or_a_legal_action():
    rng, outcomes = Random(3), set()
    junk = [None, True, -1, 0, 1, 3, 2.0, "", "pass", "discard", "\ud800", [], {}, [[]], *DECK]
    for hand, score in random_positions(seed=3, hands=120):
        request = json.loads(write_request(hand.view(hand.turn, score)))
        del request["legal"]
        parts = [request, request["hand"], request["score"], request["rules"], *request["history"]]
        part = rng.choice(parts)
        part[rng.choice(list(part) if isinstance(part, dict) else range(len(part)))] = rng.choice(
            junk
        )
        damaged = json.dumps(request).encode()
        [(outcome, text)] = reply(damaged, rng.choice(["easy", "medium", "hard"])).items()
        outcomes.add(outcome)
        if outcome == "action":
            assert text in map(str, read_request(damaged).legal_actions)
    assert outcomes == {"action", "error"}


@pytest.mark.parametrize("text", [b"AS", b"{}", b'{"action":"6S"}', b'{"error":"lost"}'])
def test_a_reply_without_an_action_is_refused(text):
    with pytest.raises(ParseError):
        read_reply(text)
