"""The cards as they are printed. What trump does to them is in `ranking`."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from typing import NoReturn, TypeAlias

from euchre.rules.errors import ParseError, quoted


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def next(self) -> Suit:
        """The other suit of the same colour."""
        return _SAME_COLOUR[self]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[SUITS.index(self)]


class Trumpless(StrEnum):
    """What a contract names in place of a suit when nothing is trump."""

    N = "N"

    @property
    def word(self) -> str:
        return "no trump"


TRUMPLESS = Trumpless.N
Trump: TypeAlias = Suit | Trumpless


class Rank(StrEnum):
    """A card's rank, from low to high. Only house rules deal sevens, eights and the joker."""

    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    JOKER = "JK"

    @property
    def word(self) -> str:
        return self.name.lower()


SUITS = tuple(Suit)
LOW_RANKS = frozenset({Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN})
_USUAL_RANKS = tuple(map(Rank, "9TJQKA"))
_SAME_COLOUR = dict(zip(SUITS, map(Suit, "SHDC"), strict=True))


class Card(str):
    """One card, such as `Card("JH")`. It is a string, so it can be printed and stored as it is."""

    __slots__ = ("ordinal", "rank", "suit")

    rank: Rank
    suit: Suit
    """The printed suit. The joker's is spades, which it stands for when it is turned up."""
    ordinal: int
    """Its place in `EVERY_CARD`, which begins with `DECK`."""

    def __new__(cls, text: str) -> Card:
        try:
            return _CARDS[text]
        except (KeyError, TypeError):
            raise ParseError(
                f"{quoted(text)} is not a card: write a rank of 789TJQKA and a suit of CDHS,"
                " like JH, or JK for the joker"
            ) from None

    @property
    def label(self) -> str:
        """The card as people read it: `10♦`."""
        if self.rank is Rank.JOKER:
            return "Joker"
        return ("10" if self.rank is Rank.TEN else self.rank) + self.suit.symbol

    @property
    def is_low(self) -> bool:
        """Whether it is a ten or below."""
        return self.rank in LOW_RANKS

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"


_CARDS: dict[str, Card] = {}


def _make_card(rank: Rank, suit: Suit) -> Card:
    """Makes the one object that stands for a card."""
    card = str.__new__(Card, rank if rank is Rank.JOKER else rank + suit)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    object.__setattr__(card, "ordinal", len(_CARDS))
    _CARDS[card] = card
    return card


DECK = tuple(_make_card(rank, suit) for suit in SUITS for rank in _USUAL_RANKS)
_EIGHTS = tuple(_make_card(Rank.EIGHT, suit) for suit in SUITS)
_SEVENS = tuple(_make_card(Rank.SEVEN, suit) for suit in SUITS)
JOKER = _make_card(Rank.JOKER, Suit.SPADES)
EVERY_CARD = tuple(_CARDS.values())


@cache
def deck_of(lowest: int, with_joker: bool) -> tuple[Card, ...]:
    """The cards of a deck. A seed's deal depends on their order, so it never changes."""
    return DECK + _EIGHTS * (lowest <= 8) + _SEVENS * (lowest <= 7) + (JOKER,) * with_joker


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of text such as `"JH AS 9C"`."""
    return tuple(map(Card, text.split()))
