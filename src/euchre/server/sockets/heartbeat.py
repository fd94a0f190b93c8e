"""One clock for every socket's heartbeat. A timer for each would cost more than its ping."""

import asyncio
from typing import Protocol

TICKS_A_BEAT = 4
_AT_ONCE = 200


class Beating(Protocol):
    def tick(self) -> None: ...


class Heartbeat:
    def __init__(self, seconds: float) -> None:
        self._tick_seconds = seconds / TICKS_A_BEAT
        self._sockets: dict[Beating, None] = {}  # Not a set, so that their order is the same.
        self._ticking: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._sockets)

    def add(self, socket: Beating) -> None:
        self._sockets[socket] = None
        self._ticking = self._ticking or asyncio.create_task(self._tick())

    def remove(self, socket: Beating) -> None:
        del self._sockets[socket]

    async def _tick(self) -> None:
        while self._sockets:
            await asyncio.sleep(self._tick_seconds)
            for number, socket in enumerate(list(self._sockets), 1):
                socket.tick()
                if number % _AT_ONCE == 0:
                    await asyncio.sleep(0)  # Thousands of pings must not hold up a move.
        self._ticking = None
