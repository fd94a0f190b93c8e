"""Moves: who took each action, and who may see the cards in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeAlias, assert_never

from euchre.rules.actions import (
    Action,
    Call,
    Defend,
    Discard,
    Give,
    OrderUp,
    Pass,
    Play,
    Swap,
    parse_action,
)
from euchre.rules.cards import Card
from euchre.rules.seats import SEATS, Seat, partner_of


@dataclass(frozen=True, slots=True)
class HiddenDiscard:
    def __str__(self) -> str:
        return "discard"


@dataclass(frozen=True, slots=True)
class HiddenSwap:
    def __str__(self) -> str:
        return "swap"


@dataclass(frozen=True, slots=True)
class HiddenGive:
    def __str__(self) -> str:
        return "give"


HIDDEN_DISCARD, HIDDEN_SWAP, HIDDEN_GIVE = HiddenDiscard(), HiddenSwap(), HiddenGive()

Hidden: TypeAlias = HiddenDiscard | HiddenSwap | HiddenGive
"""An action made face down, as it looks to anyone who may not see its cards."""
SeenAction: TypeAlias = Action | Hidden
"""An action as somebody saw it: whole, or with its cards hidden."""

_HIDDEN: tuple[Hidden, ...] = (HIDDEN_DISCARD, HIDDEN_SWAP, HIDDEN_GIVE)


def parse_seen_action(text: str) -> SeenAction:
    """As `parse_action`, but it also reads a bare `discard`, `swap` or `give`."""
    return next((hidden for hidden in _HIDDEN if text == str(hidden)), None) or parse_action(text)


def cards_in(action: SeenAction) -> tuple[Card, ...]:
    """The cards that an action is seen to take from its player's hand."""
    if isinstance(action, Play | Discard | Give):
        return (action.card,)
    return action.cards if isinstance(action, Swap) else ()


class Move(NamedTuple):
    """An action and the seat that took it."""

    seat: Seat
    action: SeenAction
    seen_by: tuple[Seat, ...] = SEATS
    """The seats that may see its cards."""

    @classmethod
    def of(cls, seat: Seat, action: SeenAction) -> Move:
        """The move, with `seen_by` as the rules have it."""
        match action:
            case Play() | Pass() | OrderUp() | Call() | Defend():
                return cls(seat, action)
            case Discard() | HiddenDiscard() | Swap() | HiddenSwap():
                return cls(seat, action, (seat,))
            case Give() | HiddenGive():
                return cls(seat, action, (seat, partner_of(seat)))
            case _:
                assert_never(action)

    @property
    def public(self) -> Move:
        """The move as the whole table sees it."""
        match self.action:
            case Discard():
                return Move(self.seat, HIDDEN_DISCARD, self.seen_by)
            case Swap():
                return Move(self.seat, HIDDEN_SWAP, self.seen_by)
            case Give():
                return Move(self.seat, HIDDEN_GIVE, self.seen_by)
            case Play() | Pass() | OrderUp() | Call() | Defend():
                return self
            case HiddenDiscard() | HiddenSwap() | HiddenGive():
                return self
            case _:
                assert_never(self.action)


Secrets: TypeAlias = tuple[Move, ...]
"""Moves made face down, with their cards, in the order made."""


def seen_by(seat: Seat, secrets: Secrets) -> Secrets:
    """The secrets that one seat may see."""
    return tuple([move for move in secrets if seat in move.seen_by])


def revealed(moves: Sequence[Move], secrets: Secrets) -> tuple[Move, ...]:
    """A board's moves, with these secrets put back."""
    whole = list(moves)
    for secret in secrets:
        whole[whole.index(secret.public)] = secret
    return tuple(whole)


def discard_of(dealer: Seat, secrets: Secrets) -> Card | None:
    """The card that the dealer discarded for the upcard. A discard after a gift is the loner's."""
    for seat, action, _ in secrets:
        if isinstance(action, Give):
            break
        if seat == dealer and isinstance(action, Discard):
            return action.card
    return None


def given_in(secrets: Secrets) -> Card | None:
    """The card that the loner's partner passed."""
    return next((action.card for _, action, _ in secrets if isinstance(action, Give)), None)


def loner_discard_in(secrets: Secrets) -> Card | None:
    """The card that the loner discarded after being given one."""
    for (_, before, _), (_, action, _) in pairwise(secrets):
        if isinstance(before, Give) and isinstance(action, Discard):
            return action.card
    return None


def swapped_in(secrets: Secrets) -> tuple[Card, ...]:
    """The cards that were put under in a swap."""
    return next((action.cards for _, action, _ in secrets if isinstance(action, Swap)), ())
