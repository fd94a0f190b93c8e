from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from euchre.rules import DECK, Deal, Hand, Phase, ranking_under
from euchre.solo.certainty import sure_card
from tests.support.random_hands import random_positions
from tests.support.solo import about_to_finish

POSITIONS = [
    hand for hand, _ in random_positions(seed=8, hands=600) if hand.board.phase is Phase.PLAY
]


def takes_the_rest(hand, seat):
    """Playing only sure cards, against every legal play of the other three."""
    won = len(hand.board.tricks)

    def search(position):
        if any(trick.winner != seat for trick in position.board.tricks[won:]):
            return False
        if position.turn is None:
            return True
        if position.turn != seat:
            return all(search(position.play(action)) for action in position.legal_actions)
        card = sure_card(position.view(seat))
        return card is not None and search(position.play(card))

    return search(hand)


def relaid(hand, rng):
    """The cards that the seat on turn cannot see, dealt again to suit what it has seen."""
    view, trump = hand.view(hand.turn), hand.board.trump
    cards = rng.sample(view.unseen, len(view.unseen))
    holdings = [
        held if seat == view.seat else tuple(cards.pop() for _ in held)
        for seat, held in enumerate(hand.holdings)
    ]
    from_voids = (
        ranking_under(trump).suit_of[card] in hand.board.voids(seat)
        for seat, held in enumerate(holdings)
        for card in held
    )
    return hand if any(from_voids) else replace(hand, holdings=tuple(holdings))


def test_a_sure_card_takes_every_trick_however_the_others_lie_and_play():
    rng = Random(1)
    sure = [
        hand
        for hand in POSITIONS
        if len(hand.holdings[hand.turn]) in (2, 3) and sure_card(hand.view(hand.turn))
    ]
    assert len(sure) > 40
    for hand in sure:
        for layout in (hand, *(relaid(hand, rng) for _ in range(4))):
            assert takes_the_rest(layout, hand.turn)


@pytest.mark.parametrize(
    ("cards", "lead"),
    [
        ("JH JD AH KH QH", "JH"),
        ("JH JD AH KH AS", "JH"),
        ("JH JD KH QH AS", None),
        ("JH JD AH AC AS", None),
        ("JH JD AH KH KS", None),
    ],
)
def test_it_counts_the_trumps_that_may_be_out(cards, lead):
    rest = [card for card in DECK if card not in {*cards.split(), "9H"}]
    hand = Hand.start(Deal.from_cards(3, [*cards.split(), *rest[:15], "9H", *rest[15:]]))
    hand = hand.play("order").play("discard 9H")
    assert sure_card(hand.view(0)) == lead


def test_points_are_settled_only_when_no_play_can_change_them():
    rng = Random(2)
    settled = [hand for hand in POSITIONS[:4000] if hand.board.points_are_certain]
    assert len(settled) > 100
    for hand in settled:
        results = set()
        for _ in range(3):
            position = hand
            while position.turn is not None:
                position = position.play(rng.choice(position.legal_actions))
            results.add(position.result)
        assert len(results) == 1


@pytest.fixture(scope="module")
def finishing():
    return about_to_finish()


def test_the_rest_is_played_for_the_player_who_then_takes_it_all(finishing):
    solo = deepcopy(finishing)
    tricks = len(solo.game.hand.board.tricks)
    assert tricks in (1, 2, 3)
    while solo.table["phase"] == "play":
        assert solo.state["finishing"]
        assert not solo.offered
        solo.send("advance")
    assert {trick.winner for trick in solo.game.hand.board.tricks[tricks:]} == {0}


def test_it_can_be_turned_off(finishing):
    solo = deepcopy(finishing)
    solo.tempo = {"auto_finish": False}
    assert solo.send("advance")["code"] == "not_now"
    solo.send("look")
    assert solo.offered
