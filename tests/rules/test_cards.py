import copy
import pickle

import pytest

from euchre.rules import (
    DECK,
    SUITS,
    Call,
    Card,
    Discard,
    Options,
    ParseError,
    Play,
    Rank,
    Suit,
    arranged,
    parse_action,
    parse_cards,
    ranking_under,
)

SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def test_the_deck_is_nine_to_ace_of_each_suit():
    assert sorted(DECK) == sorted(rank + suit for rank in "9TJQKA" for suit in "CDHS")


def test_people_see_ten_as_a_number():
    assert (Card("TD").label, Card("JS").label) == ("10♦", "J♠")


def test_a_card_is_immutable_and_survives_copying():
    card = Card("JH")
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card
    with pytest.raises(AttributeError):
        card.suit = Suit.CLUBS


@pytest.mark.parametrize("trump", SUITS)
def test_suits_hold_and_rank_their_cards_as_the_bowers_dictate(trump):
    next_ = SAME_COLOUR[trump]
    for suit in SUITS:
        if suit == trump:
            high_to_low = [f"J{trump}", f"J{next_}", *(rank + suit for rank in "AKQT9")]
        else:
            high_to_low = [rank + suit for rank in ("AKQT9" if suit == next_ else "AKQJT9")]
        assert {card for card in DECK if ranking_under(trump).suit_of[card] is suit} == set(
            high_to_low
        )
        for place, card in enumerate(high_to_low):
            beaten = [other for other in high_to_low if ranking_under(trump).beats(card, other)]
            assert beaten == high_to_low[place + 1 :]


@pytest.mark.parametrize("trump", SUITS)
def test_across_suits_only_a_trump_wins(trump):
    suit_of = ranking_under(trump).suit_of
    for card in DECK:
        for winning in DECK:
            if suit_of[card] is not suit_of[winning]:
                assert ranking_under(trump).beats(card, winning) == (suit_of[card] is trump)


def test_a_hand_is_arranged_with_the_left_bower_among_the_trumps():
    cards = parse_cards("9D AH JD AS JH")
    assert arranged(cards, Suit.HEARTS) == ["JH", "JD", "AH", "AS", "9D"]
    assert arranged(cards, None) == ["AS", "AH", "JH", "JD", "9D"]


@pytest.mark.parametrize(
    "text", ["pass", "order", "order alone", "call H", "call S alone", "discard 9C", "TD"]
)
def test_an_action_is_written_as_it_is_read(text):
    assert str(parse_action(text)) == text


@pytest.mark.parametrize("parse", [Card, parse_action])
@pytest.mark.parametrize(
    "text", ["", "6H", "10D", "jh", "HJ", "call", "call X", "discard", None, 9, [], "\x1b" * 999]
)
def test_nonsense_is_a_short_printable_parse_error_that_shows_the_form(parse, text):
    with pytest.raises(ParseError, match="JH") as raised:
        parse(text)
    assert str(raised.value).isprintable() and len(str(raised.value)) < 200


def test_an_action_built_from_plain_text_is_checked():
    assert Play("JH").card.suit is Suit.HEARTS
    assert Call("H").suit is Suit.HEARTS
    for kind in (Call, Discard, Play):
        with pytest.raises(ParseError, match="'X' is not a"):
            kind("X")


def test_every_card_has_a_member_of_the_one_rank():
    assert [Card(text).rank for text in ("7C", "8D", "JK")] == [Rank("7"), Rank.EIGHT, Rank.JOKER]
    assert {card.rank for card in Options(lowest_rank=7, joker=True).deck} == set(Rank)
