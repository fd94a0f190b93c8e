"""A phone or a big screen that loses its socket, and tries again as `transport/socket.ts` does."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random
from time import perf_counter

import msgspec

from benchmarks.load.connection import Connection
from benchmarks.restart.stored_rooms import ROLES, TOKENS, StoredRoom

_PAUSES = (0.2, 0.5, 1, 2, 3)
_TIMEOUT_SECONDS = 4


class Device:
    """One simulated device in a stored room."""

    def __init__(self, room: StoredRoom, number: int, rng: Random) -> None:
        self._room, self._rng = room, rng
        self._hello = {"type": "hello", "protocol": 1, "code": room.code, "room": room.id}
        self._hello |= {"token": TOKENS[number], "role": ROLES[number]}
        self.connection: Connection | None = None

    async def come_back(self, port: int) -> float:
        """Reconnects, and gives the time at which it had a view again."""
        for failures in count():
            pause = _PAUSES[min(failures, len(_PAUSES) - 1)]
            await asyncio.sleep(pause * self._rng.uniform(0.5, 1))
            with suppress(OSError, TimeoutError):
                async with asyncio.timeout(_TIMEOUT_SECONDS * min(2 + failures, 3)):
                    await self._connect(port)
                break
        return perf_counter()

    async def _connect(self, port: int) -> None:
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

        def hear(connection: Connection, frame: bytes) -> None:
            if not answer.done() and not frame.startswith(b'{"type":"welcome"'):
                answer.set_result(frame)

        if self.connection:
            self.connection.abort()
        self.connection = await Connection.open(port, "/ws", hear)
        self.connection.send(msgspec.json.encode(self._hello))
        message = msgspec.json.decode(await answer)
        if message["type"] != "update" or message["seq"] < self._room.entries:
            raise RuntimeError(f"the room did not come back whole: {message}")
