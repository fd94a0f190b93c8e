"""Who is connected, and what they are saying. Presence is never in the log."""

from dataclasses import dataclass
from typing import NamedTuple

from euchre.table.remarks import Remark
from euchre.viewer import Key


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
