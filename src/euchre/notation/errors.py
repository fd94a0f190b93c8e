"""The errors of a record, which say where in the hand each is."""

from collections.abc import Sequence
from typing import assert_never

from euchre.rules import (
    Board,
    Call,
    Defend,
    Discard,
    EuchreError,
    Give,
    HiddenDiscard,
    HiddenGive,
    HiddenSwap,
    OrderUp,
    Pass,
    Phase,
    Play,
    SeenAction,
    Swap,
)

_PLACES = {Phase.DISCARD: "the discard", Phase.GIVE: "partner's best", Phase.DEFEND: "the defence"}


class RecordError(EuchreError):
    """A record that cannot be read, or that breaks the rules."""


def place_of(board: Board) -> str:
    """Where in a hand the next action falls, counting from 1."""
    if board.phase is Phase.BIDDING:
        return next_call(board)
    return _PLACES.get(board.phase, f"trick {len(board.tricks) + 1}")


def next_call(board: Board) -> str:
    """The place of the next call. EGN has a call for each seat in turn, even one not asked."""
    return f"call {board.seats_skipped + len(board.bids) + 1}"


def broken(board: Board, names: Sequence[str], deed: str, rule: str) -> RecordError:
    """The error for a rule that the seat on turn broke.

    `deed` needs a verb that suits any name, "You" included: a past tense, or "cannot".
    """
    assert board.turn is not None
    return RecordError(f"{place_of(board)}: {names[board.turn]} {deed}: {rule}")


def cannot(action: SeenAction) -> str:
    """An action as the `deed` of an error, such as "cannot play J♥"."""
    match action:
        case Play(card):
            return f"cannot play {card.label}"
        case Discard(card):
            return f"cannot discard {card.label}"
        case Give(card):
            return f"cannot give {card.label}"
        case Swap(cards):
            return f"cannot swap {' '.join(card.label for card in cards)}"
        case OrderUp(alone):
            return f"cannot order it up{' alone' * alone}"
        case Call(suit, alone):
            return f"cannot call {suit.word}{' alone' * alone}"
        case Pass() | Defend() | HiddenDiscard() | HiddenGive() | HiddenSwap():
            return f"cannot {action}"
        case _:
            assert_never(action)
