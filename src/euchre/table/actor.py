"""Whoever sent a command, and the checks that the commands share."""

from dataclasses import dataclass

from euchre.rules import Seat
from euchre.table.presence import Presence, has_a_say, has_control
from euchre.table.refusals import RefusalError
from euchre.table.state import Key, Member, Table


@dataclass(frozen=True, slots=True)
class Actor:
    table: Table
    key: Key
    presence: Presence

    @property
    def seat(self) -> Seat | None:
        return self.table.seat_of(self.table.member_with(self.key))

    def require_member(self) -> Member:
        if member := self.table.member_with(self.key):
            return member
        raise RefusalError("not_allowed", "Join the table first.")

    def require_control(self) -> None:
        if not has_control(self.table, self.key, self.presence):
            raise RefusalError("not_allowed", "Only the host can do that.")

    def require_a_say(self) -> None:
        if not has_a_say(self.table, self.key, self.presence):
            raise RefusalError("not_allowed", "Only somebody at the table can do that.")

    def require_no_game(self) -> None:
        if self.table.stage == "playing":
            raise RefusalError("not_now", "That can only change between games.")
