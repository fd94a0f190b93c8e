"""Who made a move, and for whom a game counts."""

from collections.abc import Hashable, Mapping
from typing import TypeAlias, TypeVar

from euchre.bots import Level

Mover: TypeAlias = int | Level
"""A person, by their number in the room or tournament, or a bot, by its level."""

_Player = TypeVar("_Player", bound=Hashable)


def is_person(mover: Mover) -> bool:
    return not isinstance(mover, Level)


def is_by(mover: Mover, player: Mover) -> bool:
    """Whether a move is this player's own. A bot stays the same player if its level is changed."""
    return mover == player or not (is_person(mover) or is_person(player))


def made_half(player: _Player, choices: Mapping[_Player, int]) -> bool:
    """Whether a player made at least half of a seat's choices, which earns them the credit."""
    return 2 * choices.get(player, 0) >= sum(choices.values())
