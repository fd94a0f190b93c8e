import pytest

from euchre.rules import SEATS, Contract, Outcome, Phase, Reason, Suit
from tests.support.random_hands import played
from tests.support.set_hands import EAST, NORTH, SOUTH, WEST, dealt, legal, refusal

CALLS = {"call C", "call D", "call S"}
LONE_CALLS = {f"{call} alone" for call in CALLS}


def passed(hand, times):
    return played(hand, ", ".join(["pass"] * times))


@pytest.mark.parametrize("dealer", SEATS)
def test_bidding_starts_left_of_the_dealer_and_goes_round_twice(dealer):
    turns = [passed(dealt(dealer=dealer), times).turn for times in range(8)]
    assert turns == [(dealer + step) % 4 for step in (1, 2, 3, 0)] * 2


@pytest.mark.parametrize("times", range(4))
def test_in_the_first_round_only_the_upcard_can_be_ordered(times):
    hand = passed(dealt(), times)
    assert legal(hand) == {"pass", "order", "order alone"}
    assert refusal(hand, "call S").reason is Reason.WRONG_ROUND
    assert hand.play("order").board.contract == Contract(hand.turn, Suit.HEARTS)


@pytest.mark.parametrize("times", range(4, 7))
def test_in_the_second_round_any_other_suit_can_be_named(times):
    hand = passed(dealt(), times)
    assert legal(hand) == {"pass"} | CALLS | LONE_CALLS
    assert refusal(hand, "call H").reason is Reason.SUIT_TURNED_DOWN
    assert refusal(hand, "order").reason is Reason.WRONG_ROUND
    called = hand.play("call S")
    assert called.board.contract == Contract(hand.turn, Suit.SPADES)
    assert (called.board.phase, called.holdings) == (Phase.PLAY, hand.deal.hands)


def test_the_dealer_picks_up_and_may_discard_any_of_the_six_cards():
    hand = dealt({SOUTH: "9C TC JC QC KC"}).play("order")
    assert (hand.board.phase, hand.turn) == (Phase.DISCARD, SOUTH)
    six = {"9C", "TC", "JC", "QC", "KC", "9H"}
    assert legal(hand) == {f"discard {card}" for card in six}
    for card in six:
        assert set(hand.play(f"discard {card}").holdings[SOUTH]) == six - {card}
    assert refusal(hand, "discard AS").reason is Reason.CARD_NOT_HELD


def test_a_stuck_dealer_must_name_another_suit_and_may_go_alone():
    hand = passed(dealt(), 7)
    assert legal(hand) == CALLS | LONE_CALLS
    assert refusal(hand, "pass").reason is Reason.DEALER_STUCK
    assert refusal(hand, "call H").reason is Reason.SUIT_TURNED_DOWN


def test_without_stick_the_dealer_the_eighth_pass_throws_the_deal_in():
    hand = passed(dealt(stick_the_dealer=False), 8)
    assert (hand.turn, hand.result.outcome, hand.result.points) == (None, Outcome.THROWN_IN, (0, 0))


def test_a_maker_need_not_hold_a_trump():
    hand = dealt({WEST: "9C TC JC QC KC"})
    assert hand.play("order").board.contract.maker == WEST
    assert passed(hand, 4).play("call D").board.contract.maker == WEST


def test_a_dealer_whose_partner_orders_alone_sits_out_without_discarding():
    hand = played(dealt(), "pass, order alone")
    assert (hand.board.phase, hand.board.sitting_out) == (Phase.PLAY, SOUTH)
    assert hand.holdings == hand.deal.hands


@pytest.mark.parametrize("times", [0, 2, 3])
def test_against_any_other_loner_the_dealer_picks_up_as_usual(times):
    hand = passed(dealt(), times).play("order alone")
    assert (hand.board.phase, hand.turn) == (Phase.DISCARD, SOUTH)
    assert "9H" in hand.holdings[SOUTH]


@pytest.mark.parametrize(("times", "bid"), [(0, "order alone"), (4, "call S alone")])
def test_going_alone_can_be_turned_off(times, bid):
    hand = passed(dealt(going_alone=False), times)
    assert not any("alone" in action for action in legal(hand))
    assert refusal(hand, bid).reason is Reason.ALONE_NOT_ALLOWED


def test_the_canadian_loner_binds_only_the_dealers_partner_ordering_up():
    hand = passed(dealt(canadian_loner=True), 1)
    assert (hand.turn, legal(hand)) == (NORTH, {"pass", "order alone"})
    assert refusal(hand, "order").reason is Reason.MUST_GO_ALONE
    for times in (0, 2, 3, 4, 5, 6, 7):
        assert legal(passed(dealt(canadian_loner=True), times)) == legal(passed(dealt(), times))


@pytest.mark.parametrize(
    ("loner_lead", "leaders"),
    [
        ("left_of_dealer", {WEST: WEST, NORTH: WEST, EAST: NORTH, SOUTH: WEST}),
        ("left_of_loner", {WEST: NORTH, NORTH: EAST, EAST: SOUTH, SOUTH: WEST}),
    ],
)
def test_who_leads_against_each_loner(loner_lead, leaders):
    for times in range(8):
        hand = passed(dealt(loner_lead=loner_lead), times)
        for alone, leader in ((" alone", leaders[hand.turn]), ("", WEST)):
            called = hand.play(("order" if times < 4 else "call S") + alone)
            if called.board.phase is Phase.DISCARD:
                called = called.play("discard 9H")
            assert called.turn == leader
