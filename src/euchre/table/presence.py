"""Who is connected, and the powers that follow from it. Presence is never in the log."""

from dataclasses import dataclass

from euchre.rules import Seat
from euchre.table.state import Key, Member, Table


@dataclass(frozen=True, slots=True)
class Presence:
    connected: frozenset[Key] = frozenset()
    in_grace: frozenset[Key] = frozenset()
    """Not connected, but for too short a time to be replaced."""

    def lapsed(self, key: Key) -> bool:
        return key not in self.connected and key not in self.in_grace


def leader(table: Table, presence: Presence) -> Member | None:
    """The phone in control: the connected player who joined first.

    A watcher leads only between games, so that the room's code never uncovers a hand.
    """
    watcher = None
    for member in table.members:
        if member.key in presence.connected:
            if member.id in table.seats:
                return member
            watcher = watcher or member
    return None if table.stage == "playing" else watcher


def has_control(table: Table, key: Key, presence: Presence) -> bool:
    if key in table.host_screens:
        return True
    member = leader(table, presence)
    return member is not None and member.key == key


def has_a_say(table: Table, key: Key, presence: Presence) -> bool:
    """Whether this is somebody at the table, who may answer requests and seat a stand-in."""
    return table.seat_of(table.member_with(key)) is not None or has_control(table, key, presence)


def replaceable(table: Table, seat: Seat, presence: Presence) -> bool:
    """Whether a seat's owner has been gone, or kept the table waiting, for long enough."""
    member = table.member_at(seat)
    if member is None or table.stage != "playing":
        return False
    return presence.lapsed(member.key) or (table.stalled and table.turn == seat)
