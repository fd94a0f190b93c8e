"""Cards and calls as EGN spells them."""

from euchre.notation.egn.fields import described, folded
from euchre.notation.errors import RecordError
from euchre.rules import (
    JOKER,
    PASS,
    SUITS,
    TRUMPLESS,
    Bid,
    Call,
    Card,
    OrderUp,
    Rank,
    Suit,
    Trump,
    left_bower,
    right_bower,
)

_RANKS: dict[str, Rank] = {rank.lower(): rank for rank in Rank if len(rank) == 1}
_RANKS |= {"n": Rank.NINE, "10": Rank.TEN}
_SUITS = {name: suit for suit in SUITS for name in (suit.lower(), suit.symbol, suit.word)}
_BOWERS = {"r": right_bower, "l": left_bower}
_PLACEHOLDER_SUITS = ("t", "n", "g")


def not_played(rule: str) -> RecordError:
    """The error for a rule that we do not offer."""
    return RecordError(f"{rule} is a rule that we do not play")


def write_card(card: Card) -> str:
    return "B" if card == JOKER else card.rank + card.suit.lower()


def read_card(value: object, trump: Trump | None) -> Card | None:
    """A card, or None if it is marked as unknown, wholly or in part. A bower needs `trump`."""
    text = "" if value is None else folded(value)
    rank, suit = text[:-1], text[-1:]
    if rank in _RANKS and suit in _SUITS:
        return Card(_RANKS[rank] + _SUITS[suit])
    if text in _BOWERS:
        if not isinstance(trump, Suit):
            raise RecordError(
                f"{described(value)} is a bower, but the record does not say of what suit"
            )
        return _BOWERS[text](trump)
    if text == "b":
        return JOKER
    if rank in (*_RANKS, "x") and suit in _PLACEHOLDER_SUITS:
        raise RecordError(
            f"{described(value)} has a placeholder suit: made-up positions are not read"
        )
    if not text or (rank in (*_RANKS, "x") and suit in (*_SUITS, "x")):
        return None
    raise RecordError(f"{described(value)} is not a card")


def read_known_card(value: object, trump: Trump | None) -> Card:
    card = read_card(value, trump)
    if card is None:
        raise RecordError(f"{described(value)} is an unknown card, and this one must be known")
    return card


def read_call(value: object, alone: bool) -> Bid:
    text = folded(value)
    if text == "pass":
        return PASS
    if text == "order":
        return OrderUp(alone)
    if text in _SUITS:
        return Call(_SUITS[text], alone)
    if text == "n":
        return Call(TRUMPLESS, alone)
    raise RecordError(
        f"{described(value)} is not a call: write Pass, Order, or one of s, h, d, c, n"
    )
