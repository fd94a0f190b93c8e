"""Whoever sent a command, and the checks that the commands share."""

from typing import NamedTuple

from euchre.refusals import RefusalError
from euchre.rules import Seat
from euchre.table.powers import has_a_say, has_control
from euchre.table.presence import Presence
from euchre.table.roster import Member, Roster
from euchre.table.state import Table
from euchre.viewer import Key, Viewer


class Actor(NamedTuple):
    table: Table
    viewer: Viewer
    presence: Presence

    @property
    def key(self) -> Key:
        return self.viewer.key

    @property
    def roster(self) -> Roster:
        return self.table.roster

    @property
    def seat(self) -> Seat | None:
        return self.roster.seat_of(self.roster.member_with(self.key))

    @property
    def has_a_say(self) -> bool:
        return has_a_say(self.table, self.key, self.presence)

    @property
    def was_removed(self) -> bool:
        return not self.roster.removed.isdisjoint(self.viewer.keys)

    def require_unlocked(self) -> None:
        """A lock does not keep out the browser of a member or of a host screen."""
        roster = self.roster
        inside = roster.host_screens.union(member.key for member in roster.members)
        if roster.locked and self.was_removed:
            raise RefusalError("not_allowed", "The host has removed you, and the room is locked.")
        if roster.locked and inside.isdisjoint(self.viewer.keys):
            raise RefusalError("not_allowed", "This room is locked. Ask the host to unlock it.")

    def require_member(self) -> Member:
        if member := self.roster.member_with(self.key):
            return member
        raise RefusalError("not_allowed", "Join the table first.")

    def require_control(self) -> None:
        if not has_control(self.table, self.key, self.presence):
            raise RefusalError("not_allowed", "Only the host can do that.")

    def require_a_say(self) -> None:
        if not self.has_a_say:
            raise RefusalError("not_allowed", "Only somebody the table has let in can do that.")

    def require_no_game(self) -> None:
        if self.table.stage == "playing":
            raise RefusalError("not_now", "That can only change between games.")
