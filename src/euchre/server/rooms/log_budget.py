"""Limits a room's log, so that a game can finish and no guest spends what others need."""

from collections import Counter

from euchre.refusals import RefusalError
from euchre.viewer import Key

_RESERVE = 10_000
"""Entries past the limit, for finishing what has begun. A game to 15 takes under 1,500."""
_SMALLEST_SHARE = 10
_UNCOUNTED = ("act", "start", "rematch", "leave")
"""The game itself, or a counted command, bounds how often each of these can happen."""


class LogBudget:
    """The most entries that a log may have, and each browser's and address's share of them.

    Each node counts for itself, for as long as it has the room in memory.
    """

    def __init__(self, max_entries: int) -> None:
        self._max_entries = max_entries
        self._browsers_share = max(max_entries // 20, _SMALLEST_SHARE)
        self._address_share = max(max_entries // 4, 2 * _SMALLEST_SHARE)
        self._by_browser: Counter[Key] = Counter()
        self._by_address: Counter[str] = Counter()

    def is_spent(self, entries: int, *, may_use_reserve: bool) -> bool:
        """Whether a log of this length may take no more."""
        return entries >= self._max_entries + (_RESERVE if may_use_reserve else 0)

    def check_share(self, command: str, key: Key, address: str, *, has_a_say: bool) -> None:
        """Refuses a browser or an address that has spent its share.

        An address may be a whole party's, so its share never stops somebody who has a say.
        """
        spent = self._by_browser[key] >= self._browsers_share or (
            self._by_address[address] >= self._address_share and not has_a_say
        )
        if spent and command not in _UNCOUNTED:
            raise RefusalError(
                "too_fast", "That is more changes than one guest may make to a room."
            )

    def charge(self, command: str, key: Key, address: str) -> None:
        """Counts a command that has been logged."""
        if command not in _UNCOUNTED:
            self._by_browser[key] += 1
            self._by_address[address] += 1
