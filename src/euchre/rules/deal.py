"""The cards as they were dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from euchre.rules.cards import DECK, Card
from euchre.rules.errors import ParseError, quoted
from euchre.rules.seats import SEATS, Seat

HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    upcard: Card
    buried: tuple[Card, ...]
    """The three kitty cards under the upcard."""

    def __post_init__(self) -> None:
        if type(self.dealer) is not int or self.dealer not in SEATS:
            raise ParseError(f"the dealer must be a seat from 0 to 3, not {quoted(self.dealer)}")
        if [len(hand) for hand in self.hands] != [HAND_SIZE] * 4 or len(self.buried) != 3:
            raise ParseError("a deal is four hands of five cards, an upcard and three buried cards")
        if len(set(self.cards)) != len(DECK):
            [(card, _)] = Counter(self.cards).most_common(1)
            raise ParseError(f"{card} is dealt twice")

    @classmethod
    def shuffled(cls, dealer: Seat, rng: Random) -> Deal:
        return cls.from_cards(dealer, rng.sample(DECK, len(DECK)))

    @classmethod
    def from_cards(cls, dealer: Seat, cards: Sequence[str]) -> Deal:
        """Seat 0's five cards first, then the other seats', the upcard and the buried cards."""
        if len(cards) != len(DECK):
            raise ParseError(f"a deal has {len(DECK)} cards, not {len(cards)}")
        deck = tuple(map(Card, cards))
        return cls(dealer, (deck[:5], deck[5:10], deck[10:15], deck[15:20]), deck[20], deck[21:])

    @classmethod
    def of(cls, dealer: Seat, hands: Iterable[str], upcard: str) -> Deal:
        """A set deal from text such as `"JH JD AH KH QH"`. What is left over is buried."""
        held = tuple(tuple(map(Card, hand.split())) for hand in hands)
        used = {upcard}.union(*held)
        buried = tuple(card for card in DECK if card not in used)[:3]
        return cls(dealer, held, Card(upcard), buried)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All 24 cards, in the order that `from_cards` reads."""
        first, second, third, fourth = self.hands
        return (*first, *second, *third, *fourth, self.upcard, *self.buried)
