"""Everything a player can do. `str(action)` and `parse_action` are inverses."""

from dataclasses import dataclass
from typing import TypeAlias

from euchre.rules.cards import EVERY_CARD, SUITS, TRUMPLESS, Card, Suit, Trump
from euchre.rules.errors import ParseError, quoted

SWAP_SIZE = 3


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

    suit: Trump
    alone: bool = False

    def __post_init__(self) -> None:
        if self.suit not in (*SUITS, TRUMPLESS):
            raise ParseError(f"{quoted(self.suit)} is not a suit: write one of CDHS, or N for none")
        object.__setattr__(self, "suit", TRUMPLESS if self.suit == TRUMPLESS else Suit(self.suit))

    def __str__(self) -> str:
        return f"call {self.suit} alone" if self.alone else f"call {self.suit}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Going under: trades three cards for the top three buried ones. Their order means nothing."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        cards = tuple(sorted(map(Card, self.cards)))
        if not len(cards) == len(set(cards)) == SWAP_SIZE:
            raise ParseError("a swap names three different cards, like swap 9C 9D TS")
        object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        return " ".join(("swap", *self.cards))


@dataclass(frozen=True, slots=True)
class Give:
    """Passes a card, face down, to a partner who is going alone."""

    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return f"give {self.card}"


@dataclass(frozen=True, slots=True)
class Defend:
    """A defender's answer to a loner."""

    alone: bool = False

    def __str__(self) -> str:
        return "defend alone" if self.alone else "defend"


@dataclass(frozen=True, slots=True)
class Discard:
    """Puts a card away, after picking up the upcard or being given a card."""

    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Play:
    """Plays a card to the trick."""

    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return str(self.card)


Bid: TypeAlias = Pass | OrderUp | Call
Action: TypeAlias = Pass | OrderUp | Call | Swap | Give | Defend | Discard | Play

# Each action is built once, because searches ask for legal actions millions of times.
PASS = Pass()
BIDS: tuple[Bid, ...] = (
    PASS,
    OrderUp(),
    OrderUp(alone=True),
    *(Call(suit, alone) for suit in SUITS for alone in (False, True)),
)
TRUMPLESS_CALLS = (Call(TRUMPLESS), Call(TRUMPLESS, alone=True))
DEFENCES = (Defend(), Defend(alone=True))
GIVE_OF = {card: Give(card) for card in EVERY_CARD}
DISCARD_OF = {card: Discard(card) for card in EVERY_CARD}
PLAY_OF = {card: Play(card) for card in EVERY_CARD}

_ACTIONS: tuple[Action, ...] = (
    *BIDS,
    *TRUMPLESS_CALLS,
    *DEFENCES,
    *GIVE_OF.values(),
    *DISCARD_OF.values(),
    *PLAY_OF.values(),
)
_BY_TEXT = {str(action): action for action in _ACTIONS}


def parse_action(text: str) -> Action:
    """The action that `text` names, whether or not it is legal now."""
    if isinstance(text, str):
        if action := _BY_TEXT.get(text):
            return action
        if text.startswith("swap "):
            return Swap(tuple(map(Card, text.split(" ", SWAP_SIZE + 1)[1:])))
    raise ParseError(
        f"{quoted(text)} is not an action: write pass, order, order alone, call H, call H alone,"
        " discard 9C, swap 9C 9D TS, give JH, defend, defend alone, or a card such as JH"
    )
