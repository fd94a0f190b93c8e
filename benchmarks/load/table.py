"""Four phones and a big screen, whichever server they are on."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from http.client import HTTPConnection
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from benchmarks.load.connection import Connection

TV = 4
_CHANCE_OF_A_PASS = 0.7


class Table(ABC):
    """One table's five connections.

    Only the big screen's views, and the one that a phone moves on, are ever parsed.
    """

    def __init__(self, rng: Random) -> None:
        self.connections: list[Connection] = []
        self.moves = 0
        self._rng = rng
        self._frames: list[bytes] = [b""] * 5
        self._shown: Any = None
        self._shown_at = 0.0
        self._fault: bytes | None = None
        self._news = asyncio.Event()

    @abstractmethod
    async def sit_down(self) -> None:
        """Connects all five, and returns with the first hand dealt."""

    @abstractmethod
    def _parse(self, frame: bytes) -> Any: ...

    @abstractmethod
    def _step(self, view: Any) -> int: ...

    @abstractmethod
    async def _next_turn(self) -> int: ...

    @abstractmethod
    def _legal(self, view: Any) -> list[str]: ...

    @abstractmethod
    def _tap(self, seat: int, step: int, action: str) -> None: ...

    async def move(self) -> float:
        """Makes one move, and gives the seconds from the tap to the big screen."""
        seat = await self._next_turn()
        step = self._step(self._shown)
        while not self._frames[seat] or self._step(view := self._parse(self._frames[seat])) < step:
            await self._wait()
        action = self._choose(self._legal(view))
        tapped_at = perf_counter()
        self._tap(seat, step, action)
        await self._until(lambda: self._step(self._shown) > step)
        self.moves += 1
        return self._shown_at - tapped_at

    def _choose(self, legal: list[str]) -> str:
        """Picks a legal move.

        Nobody goes alone, so that a hand has as many moves on both servers.
        """
        if "pass" in legal and self._rng.random() < _CHANCE_OF_A_PASS:
            return "pass"
        return self._rng.choice([one for one in legal if one != "pass" and "alone" not in one])

    def _receive_view(self, device: int, frame: bytes) -> None:
        self._frames[device] = frame
        if device == TV:
            self._shown_at = perf_counter()
            self._shown = self._parse(frame)
        self._news.set()

    def _receive_fault(self, frame: bytes) -> None:
        self._fault = frame
        self._news.set()

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._wait()

    async def _wait(self) -> None:
        if self._fault:
            raise RuntimeError(f"the server said {self._fault.decode()}")
        self._news.clear()
        await self._news.wait()


def post(connection: HTTPConnection, path: str, body: object) -> Any:
    connection.request(
        "POST", path, msgspec.json.encode(body), {"content-type": "application/json"}
    )
    return msgspec.json.decode(connection.getresponse().read())
