from dataclasses import replace
from random import Random

import pytest

from euchre.rules import DECK, TARGETS, Deal, Game, IllegalActionError, Options, ParseError, Reason
from tests.support.random_hands import EVERY_OPTIONS, played
from tests.support.set_hands import SOUTH, WEST, dealt, played_out


def after_west_marches(score, target=10):
    hand = played_out(dealt({WEST: "JH JD AH KH QH"}, target=target).play("order"))
    return Game(hand, score_before_hand=score)


def reason_for_refusing(game, cards):
    with pytest.raises(IllegalActionError) as raised:
        game.deal(cards)
    return raised.value.reason


@pytest.mark.parametrize("target", TARGETS)
def test_the_first_side_to_reach_the_target_wins(target):
    assert after_west_marches((target - 1, target - 3), target).winner is None
    assert after_west_marches((target - 1, target - 2), target).winner == 1


def test_the_score_keeps_its_true_total():
    assert after_west_marches((4, 9)).score == (4, 11)


def test_after_a_throw_in_nobody_scores_and_the_next_dealer_deals():
    thrown_in = played(dealt(stick_the_dealer=False), ", ".join(["pass"] * 8))
    game = Game(thrown_in, score_before_hand=(3, 4)).deal(Random(1))
    assert (game.score, game.hand.deal.dealer) == ((3, 4), WEST)


def test_a_deal_is_refused_mid_hand_after_the_game_and_from_the_wrong_dealer():
    assert reason_for_refusing(Game(dealt()), Random(1)) is Reason.HAND_NOT_OVER
    assert reason_for_refusing(after_west_marches((0, 8)), Random(1)) is Reason.GAME_OVER
    again = Deal.shuffled(SOUTH, Random(1))
    assert reason_for_refusing(after_west_marches((0, 0)), again) is Reason.WRONG_DEALER


def test_ten_pick_ups_running_leave_every_deal_with_24_distinct_cards():
    rng = Random(1)
    game = Game.start(rng, Options(target=15))
    for _ in range(10):
        game = played(game, "pass, pass, pass, order")
        assert sorted([*sum(game.hand.holdings, ()), *game.hand.deal.buried]) == sorted(DECK)
        game = played_out(game).deal(rng)


def test_playing_leaves_the_old_game_as_it_was():
    game = Game.start(Random(1))
    assert game.play("order") != game == Game.start(Random(1))
    with pytest.raises(AttributeError):
        game.hand = None


@pytest.mark.parametrize(
    ("dealer", "cards", "cause"),
    [
        (4, DECK, "dealer must be a seat"),
        (0, DECK[:23], "24 cards, not 23"),
        (0, (*DECK[:23], "9C"), "9C is dealt twice"),
        (0, (*DECK[:23], "6C"), "not a card"),
    ],
)
def test_an_impossible_deal_is_refused(dealer, cards, cause):
    with pytest.raises(ParseError, match=cause):
        Deal.from_cards(dealer, cards)


def test_a_short_hand_is_refused():
    deal = dealt().deal
    with pytest.raises(ParseError, match="four hands of five cards"):
        replace(deal, hands=(deal.hands[0][:4], *deal.hands[1:]))


def test_the_default_options():
    assert Options.from_dict({}).changes() == {}
    assert (
        Options.from_dict({}).to_dict().items()
        >= {
            "target": 10,
            "stick_the_dealer": True,
            "going_alone": True,
            "loner_lead": "left_of_dealer",
            "canadian_loner": False,
        }.items()
    )


def test_options_survive_storage():
    assert [Options.from_dict(options.to_dict()) for options in EVERY_OPTIONS] == EVERY_OPTIONS


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"target": 31}, "from 1 to 30"),
        ({"target": 10.0}, "from 1 to 30"),
        ({"going_alone": 1}, "true or false"),
        ({"loner_lead": []}, "left_of_dealer or left_of_loner"),
        ({"canadian_loner": True, "going_alone": False}, "needs going alone"),
        ({"railroad": True}, "'railroad' is not an option"),
    ],
)
def test_bad_options_are_refused_with_the_cause(values, cause):
    with pytest.raises(ParseError, match=cause):
        Options.from_dict(values)
