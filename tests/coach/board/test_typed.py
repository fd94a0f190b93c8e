"""A position in the words that people type."""

import pytest

from euchre.coach.board.links import write_link
from euchre.coach.board.typed import read_words
from euchre.rules import Options, ParseError
from tests.support.board import asked

HAND = "JH JD AH 9C 10S, 9H up, "


@pytest.mark.parametrize(
    "words",
    [
        "JH JD AH 9C TS 9H dealer 8-9",
        "jh,jd,ah,9c,10s up 9h, seat 4, score 8 to 9",
        "J♥ J♦ A♥ 9♣ 10♠; upcard: 9♥; I deal; 8–9",
        "J♥\ufe0f J♢ A♡ 9♣\ufe0f T♠\ufe0f  9♥\ufe0f turned up as dealer at 8:9",
        "I have the Jack of Hearts, jack of diamonds, ace of hearts, 9 of clubs and ten of spades."
        " The upcard is the nine of hearts. I’m the dealer, and the score is 8 - 9.",
        "9H up, 4th seat, JHJDAH9CTS (8-9)",
        "upcard 9h hand J hearts, Jd, ace-hearts, 9 c, 10 spades dealer pass p passes 8-9",
    ],
)
def test_one_hand_reads_the_same_however_it_is_typed(words):
    link = "hand=JH-JD-AH-9C-TS&up=9H&seat=4&score=8-9&moves=pass-pass-pass&v=1"
    assert write_link(asked(words)) == link


@pytest.mark.parametrize(
    "words", ["AKQ♥ J9♠ 9H", "ace, king and queen of hearts, jack nine of spades, 9h"]
)
def test_the_cards_of_a_suit_may_share_its_name(words):
    assert asked(words).hand == ("AH", "KH", "QH", "JS", "9S")


def test_as_is_the_ace_of_spades_where_a_card_is_needed():
    assert asked("JH JD AH 9C TS AS dealer").upcard == "AS"


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("second seat", "pass"),
        ("second seat, round 2", "pass pass pass pass pass"),
        ("partner deals, dealer picks it up, AS", "pass pass pass order AS"),
        ("dealer, partner orders it up, I discard 9C, a spade", "pass order discard_9C XS"),
        ("third, left calls spades alone", "pass pass pass pass pass pass pass call_S_alone"),
        ("pass pass pass pass call clubs, 9C ? x AC", "pass pass pass pass call_C 9C X X AC"),
        ("order, 9C x x AC, partner won", "order 9C X X AC won_partner"),
    ],
)
def test_passes_go_without_saying(words, moves):
    assert [move.replace(" ", "_") for move in asked(HAND + words).moves] == moves.split()


@pytest.mark.parametrize(
    ("words", "place", "moves"),
    [
        ("my partner is the dealer", 2, "pass"),
        ("partner is dealing", 2, "pass"),
        ("the dealer was my partner", 2, "pass"),
        ("dealer on my left", 3, "pass pass"),
        ("the dealer is to my right", 1, ""),
        ("left of the dealer", 1, ""),
        ("right of dealer", 3, "pass pass"),
        ("dealer's partner", 2, "pass"),
        ("dealer, left passes, partner passes", 4, "pass pass pass"),
        ("first seat, dealer turned it down", 1, "pass pass pass pass"),
        ("partner turned it down", 2, "pass pass pass pass pass"),
        ("right deals and picks it up", 1, "pass pass pass order"),
        ("first seat, dealer picks it up, dealer discards", 1, "pass pass pass order"),
        ("order, AH KH QH 10H, I led JH", 1, "order AH KH QH TH JH"),
        ("first, order, 9C 10C KC AC, dealer led AS", 1, "order 9C TC KC AC AS"),
    ],
)
def test_speaking_of_the_dealer_does_not_make_you_the_dealer(words, place, moves):
    question = asked(HAND + words)
    assert (question.place, question.moves) == (place, tuple(moves.split()))


def test_the_upcard_as_it_is_told():
    assert asked("JH JD AH 9C TS, dealer turned down 9H") == asked(HAND + "round 2")
    assert asked("JH JD AH 9C TS, partner turns up a nine of hearts") == asked(HAND + "second")


def test_the_moves_of_house_rules():
    words = "joker 9C 9D TS AH 9H swap 9c 9d ts take KH QH x, alone, partner gives JH, discard x"
    assert asked(words, joker=True, go_under="any_three", partners_best=True).moves == (
        *("swap 9C 9D TS", "take KH", "take QH", "take X", "order alone", "give JH", "discard X"),
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("JH JD AH 9C 1S 9H", "'1s' is not a card"),
        ("JH JD AH 9C TS", "no upcard"),
        ("JH JD AH 9C up 9H", "5 cards, not 4"),
        ("", "no upcard"),
        (HAND + "left calls hearts", "“call H”: the suit that was turned down"),
        (HAND + "order, partner plays AS", "'AS' is out of turn: it is your move"),
        (HAND + "first seat, dealer", "both in the first seat and the dealer"),
        (HAND + "partner, dealer", "what Partner did"),
        (HAND + "left, partner orders", "what Left did"),
        (HAND + "pass " * 8, "stuck"),
        (HAND + "pass " * 70, "up to 60 moves"),
    ],
)
def test_what_cannot_be_read_is_named(words, cause):
    with pytest.raises(ParseError, match=cause):
        asked(words)


def test_hands_left_is_not_ignored_in_a_race():
    with pytest.raises(ParseError, match="so many hands"):
        read_words(HAND, Options(), hands_left=3)
