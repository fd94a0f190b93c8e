"""Shares out a room's log, so that a game can finish and no guest spends what others need."""

from collections import Counter

from euchre.refusals import RefusalError
from euchre.table import Command, Table
from euchre.viewer import Key

_TO_FINISH = 10_000
"""Entries past the limit for the game in play. One to 15 takes under 1,500, throw-ins aside."""
_SMALLEST_SHARE = 10
_UNCOUNTED = ("act", "start", "rematch", "leave")
"""The game itself, or a counted command, bounds how often each of these can happen."""


class LogBudget:
    """Each node counts for itself, for as long as it has the room in memory."""

    def __init__(self, max_entries: int) -> None:
        self._max_entries = max_entries
        self._browsers_share = max(max_entries // 20, _SMALLEST_SHARE)
        self._address_share = max(max_entries // 4, 2 * _SMALLEST_SHARE)
        self._by_browser: Counter[Key] = Counter()
        self._by_address: Counter[str] = Counter()

    def is_overrun(self, entries: int) -> bool:
        """Only a game whose hands are thrown in without end gets so far."""
        return entries >= self._max_entries + _TO_FINISH

    def check_room(self, entries: int, table: Table, command: Command) -> None:
        if command["type"] in ("act", "leave"):
            return
        if entries >= self._max_entries and (table.stage != "playing" or self.is_overrun(entries)):
            raise RefusalError("room_full", "This room has had all its games. Make a new room.")

    def check_tournament(self, entries: int, *, is_host: bool) -> None:
        """What is past the limit is kept for the host, who can finish a tournament alone."""
        if entries >= self._max_entries and (not is_host or self.is_overrun(entries)):
            raise RefusalError("room_full", "This tournament can take no more changes.")

    def check_share(self, command: str, key: Key, address: str, *, has_a_say: bool) -> None:
        """An address may be a whole party's, so its share never stops those at the table."""
        spent = self._by_browser[key] >= self._browsers_share or (
            self._by_address[address] >= self._address_share and not has_a_say
        )
        if spent and command not in _UNCOUNTED:
            raise RefusalError(
                "too_fast", "That is more changes than one guest may make to a room."
            )

    def charge(self, command: str, key: Key, address: str) -> None:
        if command not in _UNCOUNTED:
            self._by_browser[key] += 1
            self._by_address[address] += 1
