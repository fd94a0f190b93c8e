"""Keeps a room's `Presence`: who is connected, here or on another node, and who just was."""

import asyncio
from collections.abc import Callable, Iterable

from euchre.table import Presence, Said
from euchre.viewer import Key


class Attendance:
    """Who is at a room. Somebody who disconnects is in grace for a while before being away."""

    def __init__(self, grace_seconds: float, on_change: Callable[[], None]) -> None:
        self.presence = Presence()
        self.here: frozenset[Key] = frozenset()
        self._elsewhere: frozenset[Key] = frozenset()
        self._remarks: tuple[Said, ...] = ()
        self._grace_seconds = grace_seconds
        self._on_change = on_change
        self._graces: dict[Key, asyncio.TimerHandle] = {}

    def set_here(self, keys: Iterable[Key]) -> None:
        """Records who is connected to this node."""
        self.here = frozenset(keys)
        self._update()

    def set_elsewhere(self, keys: frozenset[Key]) -> None:
        """Records who is connected to the other nodes."""
        if keys != self._elsewhere:
            self._elsewhere = keys
            self._update()

    def set_remarks(self, remarks: tuple[Said, ...]) -> None:
        self._remarks = remarks
        self._update()

    def expect(self, keys: Iterable[Key]) -> None:
        """Gives the members of a room that has just been loaded the time to come back."""
        self._start_grace(keys)
        self._update()

    def _start_grace(self, keys: Iterable[Key]) -> None:
        loop = asyncio.get_running_loop()
        # Sorted, so that they lapse in the same order in every run.
        for key in sorted(set(keys) - self._graces.keys()):
            self._graces[key] = loop.call_later(self._grace_seconds, self._lapse, key)

    def _lapse(self, key: Key) -> None:
        del self._graces[key]
        self._update()

    def _update(self) -> None:
        connected = self.here | self._elsewhere
        self._start_grace(self.presence.connected - connected)
        for key in connected & self._graces.keys():
            self._graces.pop(key).cancel()
        presence = Presence(connected, frozenset(self._graces), self._remarks)
        if presence != self.presence:
            self.presence = presence
            self._on_change()
