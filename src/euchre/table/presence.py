"""Who is connected to a table, and the remarks being made. Neither is ever in the log."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from euchre.viewer import Key

Remark: TypeAlias = Literal[
    "nice_hand",
    "well_played",
    "sorry_partner",
    "thank_you",
    "bad_luck",
    "wow",
    "one_moment",
    "good_game",
]
"""One of the set phrases of table talk. None can tell a partner about a card."""
REMARKS: tuple[Remark, ...] = get_args(Remark)


class Said(NamedTuple):
    """A remark, and the browser that made it."""

    key: Key
    remark: Remark


@dataclass(frozen=True, slots=True)
class Presence:
    """Which browsers are connected to a table now, and what they are saying."""

    connected: frozenset[Key] = frozenset()
    in_grace: frozenset[Key] = frozenset()
    """Those in the grace period: disconnected, but for too short a time to be replaced."""
    remarks: tuple[Said, ...] = ()
    """Those of the last few seconds, oldest first, and one to a speaker."""

    def lapsed(self, key: Key) -> bool:
        """Whether this browser has been away for longer than the grace period."""
        return key not in self.connected and key not in self.in_grace
