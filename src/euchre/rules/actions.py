"""Everything a player can do. `str(action)` and `parse_action` are inverses."""

from dataclasses import dataclass
from typing import TypeAlias

from euchre.rules.cards import DECK, SUITS, Card, Suit
from euchre.rules.errors import ParseError, quoted


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class OrderUp:
    """Makes the upcard's suit trump, in the first round."""

    alone: bool = False

    def __str__(self) -> str:
        return "order alone" if self.alone else "order"


@dataclass(frozen=True, slots=True)
class Call:
    """Names trump, in the second round."""

    suit: Suit
    alone: bool = False

    def __post_init__(self) -> None:
        if self.suit not in SUITS:
            raise ParseError(f"{quoted(self.suit)} is not a suit: write one of CDHS")
        object.__setattr__(self, "suit", Suit(self.suit))

    def __str__(self) -> str:
        return f"call {self.suit} alone" if self.alone else f"call {self.suit}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return str(self.card)


Bid: TypeAlias = Pass | OrderUp | Call
Action: TypeAlias = Pass | OrderUp | Call | Discard | Play

# Each action is built once, because searches ask for legal actions millions of times.
PASS = Pass()
BIDS: tuple[Bid, ...] = (
    PASS,
    OrderUp(),
    OrderUp(alone=True),
    *(Call(suit, alone) for suit in SUITS for alone in (False, True)),
)
DISCARD_OF = {card: Discard(card) for card in DECK}
PLAY_OF = {card: Play(card) for card in DECK}

_ACTIONS: tuple[Action, ...] = (*BIDS, *DISCARD_OF.values(), *PLAY_OF.values())
_BY_TEXT = {str(action): action for action in _ACTIONS}


def parse_action(text: str) -> Action:
    """The action that `text` names, whether or not it is legal now."""
    try:
        return _BY_TEXT[text]
    except (KeyError, TypeError):
        raise ParseError(
            f"{quoted(text)} is not an action: write pass, order, order alone, call H,"
            " call H alone, discard 9C, or a card such as JH"
        ) from None
