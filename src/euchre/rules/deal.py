"""The cards as they were dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random

from euchre.rules.cards import DECK, Card
from euchre.rules.errors import ParseError, quoted
from euchre.rules.seats import SEATS, Seat

HAND_SIZE = 5
_HELD = len(SEATS) * HAND_SIZE


@dataclass(frozen=True, slots=True)
class Deal:
    """Where every card of the deck lay before the first bid."""

    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    upcard: Card
    buried: tuple[Card, ...]
    """The rest of the kitty, under the upcard."""

    def __post_init__(self) -> None:
        if type(self.dealer) is not int or self.dealer not in SEATS:
            raise ParseError(f"the dealer must be a seat from 0 to 3, not {quoted(self.dealer)}")
        if [len(hand) for hand in self.hands] != [HAND_SIZE] * len(SEATS):
            raise ParseError("a deal is four hands of five cards, an upcard and the buried cards")
        cards = self.cards
        if len(set(cards)) != len(cards):
            [(card, _)] = Counter(cards).most_common(1)
            raise ParseError(f"{card} is dealt twice")

    @classmethod
    def shuffled(cls, dealer: Seat, rng: Random, deck: Sequence[Card] = DECK) -> Deal:
        return cls._dealt(dealer, tuple(rng.sample(deck, len(deck))))

    @classmethod
    def from_cards(cls, dealer: Seat, cards: Sequence[str], deck: Sequence[Card] = DECK) -> Deal:
        """A deal from a whole deck: each seat's five cards in turn, the upcard, then the buried."""
        if len(cards) != len(deck):
            raise ParseError(f"a deal has {len(deck)} cards, not {len(cards)}")
        return cls._dealt(dealer, tuple(map(Card, cards)))

    @classmethod
    def of(
        cls, dealer: Seat, hands: Iterable[str], upcard: str, deck: Sequence[Card] = DECK
    ) -> Deal:
        """A set deal from text such as `"JH JD AH KH QH"`. What is left over is buried."""
        held = tuple(tuple(map(Card, hand.split())) for hand in hands)
        used = {upcard}.union(*held)
        return cls(dealer, held, Card(upcard), tuple(card for card in deck if card not in used))

    @classmethod
    def _dealt(cls, dealer: Seat, cards: tuple[Card, ...]) -> Deal:
        hands = tuple([cards[first : first + HAND_SIZE] for first in range(0, _HELD, HAND_SIZE)])
        return cls(dealer, hands, cards[_HELD], cards[_HELD + 1 :])

    def seen_from(self, seat: Seat) -> Deal:
        """The same deal, with the table turned so that this seat is seat 0."""
        hands = self.hands[seat:] + self.hands[:seat]
        return Deal((self.dealer - seat) % len(SEATS), hands, self.upcard, self.buried)

    @classmethod
    def from_text(cls, dealer: Seat, text: str, deck: Sequence[Card] = DECK) -> Deal:
        """A shuffle that is decided by some text, such as a date.

        It is the same on every machine and in every release, which a seeded shuffle may not be.
        """
        cards = sorted(deck, key=lambda card: sha256(f"{text} {card}".encode()).digest())
        return cls._dealt(dealer, tuple(cards))

    @property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, in the order that `from_cards` reads."""
        first, second, third, fourth = self.hands
        return (*first, *second, *third, *fourth, self.upcard, *self.buried)


def buried_count(deck: Sequence[Card]) -> int:
    """How many cards of a deck lie under the upcard."""
    return len(deck) - _HELD - 1
