"""Shares out what all clients draw on, so that one address cannot take it all."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import monotonic
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from euchre.refusals import RefusalError

_Result = TypeVar("_Result")

_WITHOUT_A_REST_SECONDS = 0.02


class Quota:
    """A limit on how much may be held at once, in all and by one address.

    Unless `each` is given, one address may hold three quarters of the total.
    """

    def __init__(self, total: int, when_full: str, each: int = 0, when_greedy: str = "") -> None:
        self.used = 0
        self._total, self._when_full = total, when_full
        self._each, self._when_greedy = each or total - total // 4, when_greedy or when_full
        self._used_by: Counter[str] = Counter()

    def take(self, address: str, amount: int) -> None:
        if self.used + amount > self._total:
            raise RefusalError("server_busy", self._when_full)
        if self._used_by[address] + amount > self._each:
            raise RefusalError("server_busy", self._when_greedy)
        self.used += amount
        self._used_by[address] += amount

    def give_back(self, address: str, amount: int) -> None:
        self.used -= amount
        self._used_by[address] -= amount
        if not self._used_by[address]:
            del self._used_by[address]

    @contextmanager
    def one_for(self, address: str) -> Iterator[None]:
        self.take(address, 1)
        try:
            yield
        finally:
            self.give_back(address, 1)


class FairQueue:
    """Requests that wait for a worker. Addresses take turns, however many each has waiting."""

    def __init__(self, workers: int, size: int, when_full: str) -> None:
        self.places = Quota(size, when_full)
        self._workers = workers
        self._free_workers = asyncio.Semaphore(workers)
        self._slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """Waits for a worker and holds it until the block ends. A full queue refuses."""
        with self.places.one_for(address):
            own_slots = self._slots.setdefault(address, asyncio.Semaphore(self._workers))
            async with own_slots, self._free_workers:
                yield


class Throttle:
    """Spreads out small jobs on the event loop, so that a crowd of them holds up no move.

    They get at most half of the loop's time, and addresses take turns at that.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, deque[tuple[Callable[[], Any], asyncio.Future[Any]]]] = {}
        self._rested_at = 0.0

    async def run(self, address: str, work: Callable[[], _Result]) -> _Result:
        """Does the work at once, or later if there has just been much of it."""
        if not self._waiting:
            if self._rest <= _WITHOUT_A_REST_SECONDS:
                return self._timed(work)
            asyncio.get_running_loop().call_later(self._rest, self._run_waiting)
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

    def _run_waiting(self) -> None:
        while self._waiting and self._rest <= _WITHOUT_A_REST_SECONDS:
            address = next(iter(self._waiting))
            queue = self._waiting.pop(address)
            work, result = queue.popleft()
            if queue:
                self._waiting[address] = queue
            if not result.cancelled():
                try:
                    result.set_result(self._timed(work))
                except Exception as error:
                    result.set_exception(error)
        if self._waiting:
            asyncio.get_running_loop().call_later(self._rest, self._run_waiting)
