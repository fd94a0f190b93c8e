"""What trump does to the cards: the bowers, the suit each follows, and which is higher."""

from collections.abc import Iterable
from functools import cache

from euchre.rules.cards import EVERY_CARD, JOKER, TRUMPLESS, Card, Rank, Suit, Trump

_HEIGHT = {rank: height for height, rank in enumerate(Rank)}


def right_bower(trump: Suit) -> Card:
    return Card(Rank.JACK + trump)


def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK + trump.next)


class Ranking:
    """The order of the cards under one trump. A hand's own is `contract.ranking`."""

    __slots__ = ("left_bower", "right_bower", "strength", "suit_of", "trump")

    def __init__(self, trump: Trump) -> None:
        self.trump = trump
        self.left_bower: Card | None = None
        self.right_bower: Card | None = None
        self.suit_of = {card: card.suit for card in EVERY_CARD}
        """The suit that each card follows and leads."""
        self.strength = {
            card: _HEIGHT[card.rank] + (len(Rank) if card.suit is trump else 0)
            for card in EVERY_CARD
        }
        """A number that rises within a suit, and puts every trump above every other card."""
        if isinstance(trump, Suit):
            self.left_bower, self.right_bower = left_bower(trump), right_bower(trump)
            ace = self.strength[Card(Rank.ACE + trump)]
            for above, card in enumerate((self.left_bower, self.right_bower, JOKER), start=1):
                self.suit_of[card], self.strength[card] = trump, ace + above

    def is_trump(self, card: Card) -> bool:
        return self.suit_of[card] is self.trump

    def of_suit(self, cards: Iterable[Card], suit: Trump | None) -> list[Card]:
        suit_of = self.suit_of
        return [card for card in cards if suit_of[card] is suit]

    def beats(self, card: Card, winning: Card) -> bool:
        """Whether `card` takes a trick from the card that is winning it."""
        suit_of, strength = self.suit_of, self.strength
        in_the_running = suit_of[card] in (self.trump, suit_of[winning])
        return in_the_running and strength[card] > strength[winning]

    def playable(self, cards: tuple[Card, ...], led: Suit | None) -> tuple[Card, ...]:
        """The cards that may be played: those that follow suit, or all if none does."""
        suit_of = self.suit_of
        return tuple([card for card in cards if suit_of[card] is led]) or cards


@cache
def ranking_under(trump: Trump) -> Ranking:
    """The ranking that a contract in this trump would give, for weighing a bid."""
    return Ranking(TRUMPLESS if trump == TRUMPLESS else Suit(trump))


def arranged(cards: Iterable[Card], trump: Trump | None) -> list[Card]:
    """Cards as a player holds them: trump first, colours alternating, high to low."""
    return sorted(cards, key=_places_in_a_hand(trump or TRUMPLESS).__getitem__)


@cache
def _places_in_a_hand(trump: Trump) -> dict[Card, tuple[int, int]]:
    ranking = ranking_under(trump)
    first = ranking.trump if isinstance(ranking.trump, Suit) else Suit.SPADES
    other = Suit.HEARTS if first in (Suit.CLUBS, Suit.SPADES) else Suit.SPADES
    suits = (first, other, first.next, other.next)
    return {c: (suits.index(ranking.suit_of[c]), -ranking.strength[c]) for c in EVERY_CARD}
