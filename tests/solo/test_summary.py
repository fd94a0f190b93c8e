from random import Random
from statistics import fmean, pvariance

import pytest

from euchre.notation.record import RecordedHand
from euchre.play.summary import facts
from euchre.rules import USUAL, Deal, Hand

STRONG = ["JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"]
WEAK = [STRONG[1], STRONG[0], *STRONG[2:]]


def played(hands, *bids):
    hand = Hand.start(Deal.of(3, hands, "9H"))
    for bid in (*bids, "discard 9H"):
        hand = hand.play(bid)
    while hand.turn is not None:
        hand = hand.play(hand.legal_actions[0])
    return RecordedHand.of(hand)


def test_calls_loners_and_euchres_are_counted():
    counted = facts(
        [
            played(STRONG, "order alone"),
            played(STRONG, "order"),
            played(WEAK, "order alone"),
            played(STRONG, "pass", "order"),
            played(WEAK, "pass", "order"),
            played(STRONG, "pass", "pass", "order"),
        ],
        0,
    )
    dealt = counted.pop("dealt")
    assert counted == {
        "hands": 6,
        "calls": 3,
        "calls_euchred": 1,
        "marches": 2,
        "loners": 2,
        "loners_made": 1,
        "defences": 2,
        "euchres": 1,
    }
    counts = {kind: figures["count"] for kind, figures in dealt.items()}
    assert counts == {"jacks": 10, "aces": 4, "nines_and_tens": 4, "upcard_trumps": 20}


@pytest.mark.parametrize("kind", ["jacks", "aces", "nines_and_tens", "upcard_trumps"])
def test_the_fair_deck_is_what_a_shuffle_gives(kind):
    rng = Random(3)
    deals = [Deal.shuffled(0, rng) for _ in range(3000)]
    hands = [facts([RecordedHand.of_deal(deal, USUAL)], 0)["dealt"][kind] for deal in deals]
    errors = [hand["count"] - hand["fair_mean"] for hand in hands]
    assert fmean(errors) == pytest.approx(0, abs=0.05)
    assert pvariance(errors) == pytest.approx(fmean(h["fair_variance"] for h in hands), rel=0.08)
