"""Each house rule, corner by corner. Seat 3 deals, so seat 0 bids first."""

from random import Random

import pytest

from euchre import (
    DECK,
    Deal,
    Game,
    Hand,
    IllegalActionError,
    Options,
    Outcome,
    ParseError,
    Phase,
    parse_action,
)
from euchre.rules import PRESETS, Contract, Length, Progress, Suit, score_hand
from tests.support.random_hands import played

HANDS = ["JH JD AH KH AS", "9C 9D 9S TC KS", "QS JS AC KD 9H", "JC QC KC AD QD"]
ALL_PASS = ", ".join(["pass"] * 4)
ALONE = Contract(0, Suit.HEARTS, alone=True)
ONE_ON_ONE = Contract(0, Suit.HEARTS, alone=True, lone_defender=1)


def dealt(actions="", hands=HANDS, upcard="QH", dealer=3, **rules):
    options = Options(**rules)
    return played(Hand.start(Deal.of(dealer, hands, upcard, options.deck), options), actions)


def with_first(cards):
    """A deal in which seat 0 holds these cards, and nobody else a poor hand."""
    rest = [card for card in DECK if card not in cards.split() and card != "QH"]
    rest.sort(key=lambda card: card.is_low)
    return [cards, *(" ".join(rest[seat:15:3]) for seat in range(3))]


def legal(hand):
    return [str(action) for action in hand.legal_actions]


def refused(hand, action):
    with pytest.raises(IllegalActionError) as error:
        hand.play(action)
    return error.value.reason


def finished(hand):
    while hand.turn is not None:
        hand = hand.play(hand.legal_actions[0 if hand.board.contract else 1])
    return hand


# Length and scoring


@pytest.mark.parametrize(
    ("name", "allowed", "not_allowed"),
    [
        ("target", range(1, 31), (0, 31, 10.0, "10")),
        ("hands", range(33), (-1, 33, True)),
        ("lone_march_points", (3, 4, 5), (2, 6)),
        ("lone_euchre_points", (2, 3, 4), (1, 5)),
        ("lowest_rank", (9, 8, 7), (6, 10)),
        ("go_under", ("off", "three_alike", "any_three"), (True, "on")),
        ("joker", (False, True), (1, "true", None)),
    ],
)
def test_an_option_takes_its_values_and_refuses_any_other_by_name(name, allowed, not_allowed):
    assert [getattr(Options(**{name: value}), name) for value in allowed] == list(allowed)
    for value in not_allowed:
        with pytest.raises(ParseError, match=name):
            Options(**{name: value})


@pytest.mark.parametrize(
    "rules",
    [
        {"joker": True, "no_trump": True},
        {"hands": 8, "win_by_two": True},
        {"partners_best": True, "going_alone": False},
        {"defend_alone": True, "going_alone": False},
        {"canadian_loner": True, "going_alone": False},
    ],
)
def test_a_conflict_is_refused_with_both_names(rules):
    with pytest.raises(ParseError) as error:
        Options(**rules)
    assert all(name in str(error.value) for name in rules)


@pytest.mark.parametrize(
    ("score", "winner"),
    [((10, 8), 0), ((10, 9), None), ((11, 11), None), ((12, 14), 1), ((9, 0), None)],
)
def test_with_win_by_two_a_side_at_the_target_must_be_two_ahead(score, winner):
    progress = Progress(Length.of(Options(win_by_two=True)), score, 0, 0)
    assert (progress.over, progress.winner) == (winner is not None, winner)


def test_a_game_of_so_many_hands_ignores_the_target_and_can_be_drawn():
    options = Options(hands=2, target=1)
    game = Game(finished(Hand.start(dealt().deal, options)))
    assert not game.over and max(game.score) >= options.target
    mirrored = Deal.of(0, [HANDS[3], *HANDS[:3]], "QH")
    game = game.deal(mirrored)
    assert game.view(1).hands_left == 1
    game = Game(finished(game.hand), game.earlier_hands, game.score_before_hand)
    assert game.score[0] == game.score[1]
    assert (game.over, game.winner) == (True, None)


@pytest.mark.parametrize(("hands", "next_dealer", "left"), [(8, 3, 8), (0, 0, None)])
def test_a_thrown_in_hand_is_not_one_of_so_many_and_is_dealt_again(hands, next_dealer, left):
    options = Options(hands=hands, stick_the_dealer=False)
    game = Game(played(Hand.start(dealt().deal, options), f"{ALL_PASS}, {ALL_PASS}"))
    game = game.deal(Random(1))
    assert (game.hand.deal.dealer, game.view(0).hands_left) == (next_dealer, left)


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "points"),
    [
        ({"lone_march_points": 3}, ALONE, 5, (3, 0)),
        ({"lone_march_points": 5}, ALONE, 5, (5, 0)),
        ({"lone_march_points": 5}, Contract(0, Suit.HEARTS), 5, (2, 0)),
        ({"lone_euchre_points": 3}, ALONE, 2, (0, 3)),
        ({"lone_euchre_points": 4}, Contract(0, Suit.HEARTS), 2, (0, 2)),
        ({"super_euchre": True}, Contract(0, Suit.HEARTS), 0, (0, 4)),
        ({"super_euchre": True}, Contract(0, Suit.HEARTS), 1, (0, 2)),
        ({"defend_alone": True}, ONE_ON_ONE, 2, (0, 4)),
        ({"defend_alone": True}, ONE_ON_ONE, 3, (1, 0)),
        ({"defend_alone": True}, ALONE, 2, (0, 2)),
        (
            {"super_euchre": True, "lone_euchre_points": 3, "defend_alone": True},
            ONE_ON_ONE,
            0,
            (0, 4),
        ),
    ],
)
def test_scores_never_add_up(rules, contract, tricks, points):
    assert score_hand(contract, tricks, Options(**rules)).points == points


# The deck


@pytest.mark.parametrize(
    ("rules", "size"),
    [({"lowest_rank": 8}, 28), ({"lowest_rank": 7}, 32), ({"joker": True}, 25)],
)
def test_hands_stay_five_and_the_rest_are_buried(rules, size):
    deal = Game.start(Random(1), Options(**rules)).hand.deal
    assert [len(cards) for cards in deal.hands] == [5] * 4
    assert (len(set(deal.cards)), len(deal.buried)) == (size, size - 21)


def test_sevens_and_eights_rank_under_the_nine():
    hands = ["7C JD AH KH AS", "8C 9D 9S TS KS", "QS JS AD KD 9H", "7H QD 7D 8D TD"]
    hand = dealt(f"{ALL_PASS}, call S, 7C, 8C, KD, QD", hands, lowest_rank=7)
    assert hand.board.tricks[0].winner == 1


def test_the_joker_is_a_trump_in_every_respect_and_above_the_right_bower():
    hands = [HANDS[0], "JK 9D 9C TC KC", HANDS[2], "JC QC KS AD QD"]
    hand = dealt("order, discard QD", hands, joker=True)
    assert legal(hand.play("JH")) == ["JK"]
    assert played(hand, "JH, JK, 9H, QH").board.tricks[0].winner == 1
    assert len(legal(hand.play("AS"))) == 5
    assert legal(played(hand, "AS, JK, QS, KS, 9D, KD, AD, JD, AH, 9C")) == ["9H"]


def test_turned_up_the_joker_stands_for_spades():
    hand = dealt(upcard="JK", joker=True)
    assert hand.play("order").board.trump == "S"
    assert "JK" in hand.play("order").holdings[3]
    assert refused(played(hand, ALL_PASS), "call S") == "suit_turned_down"


# Poor hands


@pytest.mark.parametrize(
    ("cards", "rules", "is_misdeal"),
    [
        ("9C 9D 9S TC TD", {"farmers_hand": True}, True),
        ("9C 9D 9S TC TD", {"ace_no_face": True}, False),
        ("7C 8D 9S TC TD", {"farmers_hand": True, "lowest_rank": 7}, True),
        ("9C 9D 9S TC JK", {"farmers_hand": True, "ace_no_face": True, "joker": True}, False),
        ("9C 9D 9S TC AD", {"ace_no_face": True}, True),
        ("9C 9D 9S TC AD", {"farmers_hand": True}, False),
        ("9C 9D 9S AC AD", {"ace_no_face": True}, False),
        ("9C 9D 9S TC JD", {"farmers_hand": True, "ace_no_face": True}, False),
    ],
)
def test_which_hands_are_misdeals(cards, rules, is_misdeal):
    hand = dealt(hands=with_first(cards), **rules)
    assert (hand.result is not None) == is_misdeal


def test_a_misdeal_is_over_at_once_shows_the_hand_scores_nothing_and_is_dealt_again():
    options = Options(farmers_hand=True, hands=1)
    game = Game.start(Deal.of(3, with_first("9C 9D 9S TC TD"), "QH"), options)
    assert (game.turn, game.hand.result.outcome, game.score) == (None, Outcome.MISDEAL, (0, 0))
    assert game.view(1).board.shown == ((0, game.hand.deal.hands[0]),)
    assert (game.over, game.next_dealer) == (False, 3)


def test_each_hand_that_caused_a_misdeal_is_shown():
    hands = ["9C 9D 9S TC AD", "JH JD AH KH AS", "9H TH TS TD AC", "JC QC KC KD QD"]
    assert [seat for seat, _ in dealt(hands=hands, ace_no_face=True).board.shown] == [0, 2]


def test_going_under_takes_the_top_three_and_then_the_same_player_bids():
    hand = dealt("pass", go_under="three_alike")
    assert [text for text in legal(hand) if "swap" in text] == ["swap 9C 9D 9S"]
    after = hand.play("swap 9S 9C 9D")
    assert set(after.holdings[1]) == {"TC", "KS", *hand.deal.buried[:3]}
    assert after.buried == ("9C", "9D", "9S")
    assert (after.turn, legal(after)) == (1, ["pass", "order", "order alone"])


def test_any_three_low_cards_may_go_and_each_choice_is_listed_once():
    hand = dealt("pass", go_under="any_three")
    assert len([text for text in legal(hand) if "swap" in text]) == 4
    assert parse_action("swap TC 9D 9C") == parse_action("swap 9C 9D TC")
    assert refused(hand, "swap 9C 9D KS") == "cannot_swap_these"
    assert refused(dealt("pass", go_under="three_alike"), "swap 9C 9D TC") == "cannot_swap_these"
    assert refused(dealt("pass"), "swap 9C 9D 9S") == "not_in_this_game"


def test_going_under_is_once_a_deal_and_only_in_the_first_round():
    hands = ["9H TH TS AH KH", HANDS[1], "QS JS AC KD JH", HANDS[3]]
    first = dealt("swap 9H TH TS, pass", hands, go_under="any_three")
    assert refused(first, "swap 9C 9D 9S") == "already_swapped"
    assert refused(dealt(ALL_PASS, hands, go_under="any_three"), "swap 9H TH TS") == "wrong_round"


def test_others_see_a_bare_swap():
    hand = dealt("pass, swap 9C 9D 9S", go_under="any_three")
    seen = [str(hand.view(seat).moves[-1].action) for seat in range(4)]
    assert seen == ["swap", "swap 9C 9D 9S", "swap", "swap"]


def test_a_hand_that_becomes_poor_plays_on():
    """A swap gives up only low cards, so only an ace with no face can come of one."""
    hands = ["JH JD AH KH KS", "9C 9D 9S TC TD", "QS JS AC KD 9H", "JC QC KC AS QD"]
    hand = dealt("pass, swap 9C 9D 9S", hands, go_under="any_three", ace_no_face=True)
    assert set(hand.holdings[1]) == {"TC", "TD", "AD", "TH", "TS"} and hand.turn == 1


# Bidding


def test_natural_trump_needs_a_card_printed_with_the_suit():
    hands = ["JD JK AS KS QS", "JH 9D 9S TC KC", "TS JS AC KD 9H", "JC QC TD AD QD"]
    hand = dealt(hands=hands, natural_trump=True, joker=True)
    assert legal(hand) == ["pass"] and hand.turn == 0
    assert refused(hand, "order") == "suit_not_held"
    assert "order" in legal(hand.play("pass"))
    assert legal(played(hand, "pass, pass, pass")) == ["pass"]
    assert legal(played(hand, ALL_PASS)) == [
        "pass",
        "call D",
        "call D alone",
        "call S",
        "call S alone",
    ]


@pytest.mark.parametrize(
    ("dealers", "calls"), [("JH AH KH TH 9H", "CDSN"), ("JH AH KH TH 9C", "CN")]
)
def test_a_stuck_dealer_with_no_suit_to_name_may_name_any(dealers, calls):
    hands = with_first(dealers)
    hand = dealt(
        f"{ALL_PASS}, pass, pass, pass", hands, dealer=0, natural_trump=True, no_trump=True
    )
    assert [text for text in legal(hand) if "alone" not in text] == [f"call {c}" for c in calls]


def test_no_trump_is_a_second_round_call_with_no_bowers_and_aces_high():
    assert refused(dealt(no_trump=True), "call N") == "wrong_round"
    assert refused(dealt(ALL_PASS), "call N") == "not_in_this_game"
    assert dealt(f"{ALL_PASS}, call N alone", no_trump=True).board.sitting_out == 2
    hand = dealt(f"{ALL_PASS}, call N, JD", no_trump=True)
    assert hand.board.trump == hand.board.contract.trump == "N"
    assert legal(hand) == ["9D"]
    assert played(hand, "9D, KD, AD").board.tricks[0].winner == 3


# Loners


def test_a_loners_hand_goes_discard_gift_discard_answers_lead():
    hand, turns = dealt("order alone", partners_best=True, defend_alone=True), []
    for action in ("discard QD", "give JS", "discard AS", "defend", "defend"):
        turns.append((hand.turn, hand.board.phase))
        hand = hand.play(action)
    assert turns == [(3, "discard"), (2, "give"), (0, "discard"), (1, "defend"), (3, "defend")]
    assert (hand.turn, hand.board.phase) == (0, Phase.PLAY)
    assert (hand.discard, hand.given, hand.loner_discard) == ("QD", "JS", "AS")
    assert set(hand.holdings[0]) == {"JH", "JD", "AH", "KH", "JS"}


def test_the_loner_may_discard_the_gift_and_only_those_two_see_it():
    hand = dealt("order alone, discard QD, give JS", partners_best=True)
    assert "discard JS" in legal(hand) and len(legal(hand)) == 6
    seen = [str(hand.view(seat).moves[-1].action) for seat in range(4)]
    assert seen == ["give JS", "give", "give JS", "give"]


def test_a_dealer_whose_partner_orders_alone_takes_the_upcard_and_gives_any_of_six():
    hand = dealt("pass, order alone", partners_best=True)
    assert legal(hand) == [f"give {card}" for card in (*HANDS[3].split(), "QH")]
    hand = played(hand, "give QH, discard 9C")
    assert "QH" in hand.holdings[1] and hand.discard is None


def test_defenders_are_asked_from_the_loners_left_until_one_goes_alone():
    hand = dealt(f"{ALL_PASS}, pass, pass, call S alone", defend_alone=True)
    assert (hand.turn, legal(hand)) == (3, ["defend", "defend alone"])
    assert hand.play("defend").turn == 1
    board = hand.play("defend alone").board
    assert (board.phase, board.players) == (Phase.PLAY, (2, 3))
    assert (board.sitting_out, board.defender_sitting_out) == (0, 1)
    assert dealt(f"{ALL_PASS}, call S", defend_alone=True).board.phase is Phase.PLAY


@pytest.mark.parametrize(
    ("lead", "answers", "leader"),
    [
        ("left_of_dealer", "defend alone", 2),
        ("left_of_dealer", "defend, defend alone", 1),
        ("left_of_loner", "defend alone", 3),
        ("left_of_loner", "defend, defend alone", 1),
    ],
)
def test_the_lead_falls_to_the_next_seat_that_is_in_the_hand(lead, answers, leader):
    actions = f"{ALL_PASS}, pass, pass, call S alone, {answers}"
    assert dealt(actions, defend_alone=True, loner_lead=lead).turn == leader


def test_the_dealer_alone_is_asked_about_a_joker_that_must_be_taken():
    rules = {"upcard": "JK", "joker": True, "dealer_takes_joker": True}
    hand = dealt(**rules)
    assert (hand.turn, legal(hand)) == (3, ["order", "order alone"])
    with pytest.raises(IllegalActionError, match="the dealer must take it"):
        hand.play("pass")
    hand = hand.play("order")
    assert hand.board.contract == Contract(3, Suit.SPADES, alone=False) and "JK" in hand.holdings[3]
    assert hand.play("discard QD").turn == 0
    # This dealer holds no spade.
    assert legal(dealt(**rules, natural_trump=True, going_alone=False)) == ["order"]


@pytest.mark.parametrize(
    "rules",
    [
        {"upcard": "JK", "joker": True},
        {"joker": True, "dealer_takes_joker": True},
        {"dealer_takes_joker": True},
    ],
)
def test_any_other_upcard_is_offered_round_the_table(rules):
    assert (dealt(**rules).turn, dealt(ALL_PASS, **rules).board.turned_down) == (0, True)


def test_the_presets_are_five_different_games():
    assert [preset.name for preset in PRESETS] == [
        "Standard",
        "Michigan",
        "Canadian",
        "British",
        "Tournament round",
    ]
    assert len({preset.options for preset in PRESETS}) == 5 and PRESETS[0].options == Options()
