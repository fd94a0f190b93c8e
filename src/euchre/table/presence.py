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
REMARKS: tuple[Remark, ...] = get_args(Remark)


class Said(NamedTuple):
    key: Key
    remark: Remark


@dataclass(frozen=True, slots=True)
class Presence:
    connected: frozenset[Key] = frozenset()
    in_grace: frozenset[Key] = frozenset()
    """Not connected, but for too short a time to be replaced."""
    remarks: tuple[Said, ...] = ()
    """Those of the last few seconds, oldest first, and one to a speaker."""

    def lapsed(self, key: Key) -> bool:
        return key not in self.connected and key not in self.in_grace
