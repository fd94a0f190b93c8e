import json
from itertools import islice

from euchre.analysis.evaluation import QUICK, evaluate
from euchre.coach import answer
from euchre.notation.bot_protocol import write_request
from euchre.rules import Deal, Hand
from tests.support.random_hands import played, random_positions


def position_of(hand, score=(0, 0)):
    return json.loads(write_request(hand.view(hand.turn, score)))


def test_a_quick_hint_is_the_move_that_a_review_calls_best():
    for hand, score in random_positions(1, 10):
        reply = answer({"type": "hint", "position": position_of(hand, score)})
        assert reply["action"] == str(evaluate(hand.view(hand.turn, score), QUICK).best)
        assert reply["ranking"] is None


def test_a_full_hint_ranks_every_legal_action(monkeypatch):
    monkeypatch.setattr("euchre.analysis.decision.ROUND_WORK", 150)
    for hand, score in islice(random_positions(2, 9), 2, 100, 19):
        position = position_of(hand, score)
        reply = answer({"type": "hint", "position": position, "full": True})
        best, *rest = reply["ranking"]
        assert (best["action"], best["cost"], best["error"]) == (reply["action"], 0, 0)
        assert sorted(r["action"] for r in reply["ranking"]) == sorted(position["legal"])
        assert [r["cost"] for r in rest] == sorted(r["cost"] for r in rest)
        assert all(0 <= r["chances"] <= 1 and abs(r["points"]) <= 4 for r in reply["ranking"])


def test_it_keeps_a_trump_behind_a_winning_partner_however_the_hand_is_held():
    hands = ["QS JH JD 9D TD", "AS QH AD KD QD", "TS KS JS AC KC", "AH 9H 9C TC QC"]
    hand = Hand.start(Deal.of(3, hands, upcard="KH"))
    position = position_of(played(hand, "order, discard QC, QS, AS, TS"))
    reply = answer({"type": "hint", "position": position, "full": True})
    assert reply["sentence"] == "Your partner's ace of spades is winning, so keep your trump."
    position["hand"].reverse()
    assert answer({"type": "hint", "position": position, "full": True}) == reply
