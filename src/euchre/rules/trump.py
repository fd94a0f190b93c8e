"""What trump does to the cards: the bowers, the suit each follows, and which is higher."""

from collections.abc import Iterable

from euchre.rules.cards import DECK, RANKS, SUITS, Card, Rank, Suit


def right_bower(trump: Suit) -> Card:
    return Card(Rank.JACK + trump)


def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK + trump.next)


def _strength(card: Card, trump: Suit) -> int:
    bowers = (left_bower(trump), right_bower(trump))
    if card in bowers:
        return 2 * len(RANKS) + bowers.index(card)
    return RANKS.index(card.rank) + (len(RANKS) if card.suit is trump else 0)


SUIT_UNDER: dict[Suit, dict[Card, Suit]] = {
    trump: {card: trump if card == left_bower(trump) else card.suit for card in DECK}
    for trump in SUITS
}
"""`SUIT_UNDER[trump][card]` is the suit that the card follows and leads."""

STRENGTH_UNDER: dict[Suit, dict[Card, int]] = {
    trump: {card: _strength(card, trump) for card in DECK} for trump in SUITS
}
"""`STRENGTH_UNDER[trump][card]` rises within a suit, and every trump is above every other card."""


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """Whether `card` takes a trick from the card that is winning it."""
    suit_of, strength = SUIT_UNDER[trump], STRENGTH_UNDER[trump]
    return suit_of[card] in (trump, suit_of[winning]) and strength[card] > strength[winning]


def playable(cards: tuple[Card, ...], led: Suit | None, trump: Suit) -> tuple[Card, ...]:
    """Follow suit if you can, else play anything."""
    suit_of = SUIT_UNDER[trump]
    return tuple([card for card in cards if suit_of[card] is led]) or cards


def arranged(cards: Iterable[Card], trump: Suit | None) -> list[Card]:
    """Cards as a player holds them: trump first, colours alternating, high to low."""
    first = trump or Suit.SPADES
    other = Suit.HEARTS if first in (Suit.CLUBS, Suit.SPADES) else Suit.SPADES
    suits = (first, other, first.next, other.next)
    if trump is None:
        return sorted(cards, key=lambda card: (suits.index(card.suit), -card.ordinal))
    suit_of, strength = SUIT_UNDER[trump], STRENGTH_UNDER[trump]
    return sorted(cards, key=lambda card: (suits.index(suit_of[card]), -strength[card]))
