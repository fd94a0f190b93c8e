"""What all clients draw on, shared so that one address cannot take it all."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from euchre.refusals import RefusalError


class Quota:
    """So much may be held at once, and by one address all but a quarter unless `each` is given."""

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
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        with self.places.one_for(address):
            own_turns = self._turns.setdefault(address, asyncio.Semaphore(self._workers))
            async with own_turns, self._free_workers:
                yield
