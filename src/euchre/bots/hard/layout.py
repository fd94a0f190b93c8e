"""How the networks see cards: by their place under trump, so that all four suits learn as one.

A set of cards is a bit mask with sixteen bits for each suit: trump, next, then the other two.
Within a suit the highest card is the lowest bit.
"""

from collections.abc import Iterable
from functools import cache

from euchre.rules import EVERY_CARD, JOKER, SUITS, TRUMPLESS, Card, Suit, Trump, ranking_under

TRUMP, NEXT = 0, 1
ONE_SUIT = 0xFFFF
BOWERS = 0b110
"""The two bowers, within trump. The joker's bit comes before them."""
ACE_AND_KING = 0b11
"""The top two cards of a side suit."""
JACK = 3
"""The bit of a jack that is not a bower, within its suit."""

SLOTS = 26
SLOT = tuple(
    tuple(min(first + depth, last) for depth in range(16))
    for first, last in ((0, 7), (8, 13), (14, 19), (20, 25))
)
"""A card's slot, by its suit's place and its depth in it. A long deck's lowest share one."""

SUIT_ORDER: dict[Trump, tuple[Suit, ...]] = {
    trump: (trump, trump.next, *(suit for suit in SUITS if suit not in (trump, trump.next)))
    for trump in SUITS
}
SUIT_ORDER[TRUMPLESS] = SUITS

SAME_SUIT = tuple(ONE_SUIT << (bit & 48) for bit in range(64))
HIGHER = tuple(SAME_SUIT[bit] & ((1 << bit) - 1) for bit in range(64))
LOWER = tuple(SAME_SUIT[bit] & -(2 << bit) for bit in range(64))


_SIDE_RANKS = (*"AKQJT987", JOKER.rank)
"""No game has the joker in a side suit, but every card needs a bit."""


def _bit(card: Card, trump: Trump) -> int:
    ranking = ranking_under(trump)
    if ranking.is_trump(card):
        return sum(ranking.beats(other, card) for other in EVERY_CARD)
    return 16 * SUIT_ORDER[trump].index(card.suit) + _SIDE_RANKS.index(card.rank)


BIT_UNDER = {trump: {card: _bit(card, trump) for card in EVERY_CARD} for trump in SUIT_ORDER}
CARD_UNDER = {trump: {bit: card for card, bit in bits.items()} for trump, bits in BIT_UNDER.items()}


def mask_of(bits: Iterable[int]) -> int:
    mask = 0
    for bit in bits:
        mask |= 1 << bit
    return mask


def by_suit(cards: int) -> tuple[int, int, int, int]:
    return cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48


@cache
def deck_under(trump: Trump, deck: tuple[Card, ...]) -> int:
    """The whole deck as a bit mask."""
    return mask_of(BIT_UNDER[trump][card] for card in deck)
