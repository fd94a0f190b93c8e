"""Spreads out small pieces of work on the event loop, so that a crowd of them holds up no move."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_WITHOUT_A_REST_SECONDS = 0.02


class Throttle:
    """Its work gets at most half of the loop's time, and addresses take turns at that."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[tuple[Callable[[], Any], asyncio.Future[Any]]]] = {}
        self._rested_at = 0.0

    async def run(self, address: str, work: Callable[[], _Result]) -> _Result:
        """At once, unless there has just been much of it."""
        if not self._waiting:
            if self._rest <= _WITHOUT_A_REST_SECONDS:
                return self._timed(work)
            asyncio.get_running_loop().call_later(self._rest, self._catch_up)
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, deque()).append((work, result))
        return await result

    @property
    def _rest(self) -> float:
        return self._rested_at - monotonic()

    def _timed(self, work: Callable[[], _Result]) -> _Result:
        started = monotonic()
        try:
            return work()
        finally:
            self._rested_at = max(self._rested_at, started) + 2 * (monotonic() - started)

    def _catch_up(self) -> None:
        while self._waiting and self._rest <= _WITHOUT_A_REST_SECONDS:
            address = next(iter(self._waiting))
            line = self._waiting.pop(address)
            work, result = line.popleft()
            if line:
                self._waiting[address] = line
            if not result.cancelled():
                try:
                    result.set_result(self._timed(work))
                except Exception as error:
                    result.set_exception(error)
        if self._waiting:
            asyncio.get_running_loop().call_later(self._rest, self._catch_up)
