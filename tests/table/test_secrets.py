"""Moves the cards that a viewer cannot see, and requires the very same bytes."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from euchre import Deal
from tests.support.hidden_cards import another_world
from tests.support.random_hands import random_options
from tests.support.tables import TV, Evening

NAMES = ("Ana", "Ben", "Cy", "Dee")


def is_unmoved_by_hidden_cards(evening, key, seat, rng):
    """Fails if the view depends on them. False if none could be moved."""
    real, shown = evening.table, json.dumps(evening.sees(key))
    hand = another_world(real.paced.game.hand, seat, rng)
    game = replace(real.paced.game, hand=hand)
    evening.table = replace(real, paced=replace(real.paced, game=game))
    assert json.dumps(evening.sees(key)) == shown
    evening.table = real
    return hand.deal != real.paced.game.hand.deal


def test_under_any_house_rules_no_byte_depends_on_a_card_that_the_viewer_cannot_see():
    rng, compared = Random(8), Counter()
    viewers = [*zip(NAMES, range(4), strict=True), (TV, None)]
    rare_cues = ("swapped", "gave", "defended", "misdealt")
    for seed in range(32):
        evening = Evening(*NAMES, seed=seed)
        rare = {"ace_no_face": True, "partners_best": True} if seed % 2 else {}
        options = random_options(rng, hands=3, going_alone=True, **rare)
        evening.do(TV, "configure", hints=True, options=options.to_dict())
        evening.do(TV, "start")
        while (table := evening.public)["phase"] != "game-over":
            cue = table["cue"]["kind"]
            # Everyone looks at what only a house rule brings, and one viewer at any other moment.
            everyone = cue in rare_cues or table["phase"] == "discard"
            for viewer in viewers if everyone else [rng.choice(viewers)]:
                compared[cue] += is_unmoved_by_hidden_cards(evening, *viewer, rng)
            evening.advance()
    seen = {kind: compared[kind] for kind in rare_cues}
    assert min(seen.values()) >= 10, seen


@pytest.mark.parametrize(
    ("key", "seat"), [*zip(NAMES, range(4), strict=True), (TV, None), ("Watcher", None)]
)
def test_no_byte_depends_on_a_card_that_the_viewer_cannot_see(key, seat):
    rng = Random(7)
    evening = Evening(*NAMES, "Watcher", seed=3)
    evening.do(TV, "configure", hints=True)
    evening.do(TV, "start")
    compared = 0
    while evening.public["phase"] != "game-over":
        compared += is_unmoved_by_hidden_cards(evening, key, seat, rng)
        evening.advance()
    assert compared > 100


def test_only_the_dealer_can_tell_whether_the_upcard_was_discarded():
    def seen_by_everyone(discard_upcard):
        evening = Evening(*NAMES)
        evening.do(TV, "configure", hints=True)
        deal = Deal.shuffled(3, Random(1))
        evening.start_with(deal)
        evening.act("order")
        evening.act(f"discard {deal.upcard if discard_upcard else deal.hands[3][0]}")
        return [json.dumps(evening.sees(key)) for key in (TV, *NAMES)]

    pairs = zip(seen_by_everyone(True), seen_by_everyone(False), strict=True)
    assert [first == second for first, second in pairs] == [True, True, True, True, False]
