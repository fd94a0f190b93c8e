"""Lets many rooms share one trip to the database. For writes, this is group commit."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_GATHERING_SECONDS = 0.025
"""Too short for a player to notice, and long enough for a dozen moves to share an `fsync`."""


class Batcher(Generic[Item, Result]):
    """Runs items in batches. Whatever is submitted during one batch makes up the next."""

    def __init__(
        self,
        run_batch: Callable[[list[Item]], Awaitable[list[Result]]],
        size: int,
        gathering_seconds: float = _GATHERING_SECONDS,
    ) -> None:
        self.failed_at: float | None = None
        """When the latest batch failed, if it did."""
        self._run_batch = run_batch
        self._size = size
        self._gathering_seconds = gathering_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, item: Item) -> Result:
        """Adds an item to the next batch, and gives its result."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[Result] = loop.create_future()
        self._waiting.append((item, future))
        self._worker = self._worker or loop.create_task(self._work())
        return await future

    async def finish(self) -> None:
        """Waits until everything that was submitted has been run."""
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[: self._size], self._waiting[self._size :]
            started = monotonic()
            try:
                results = await self._run_batch([item for item, _ in batch])
            except Exception as error:
                self.failed_at = monotonic()
                for _, future in batch:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                self.failed_at = None
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.cancelled():
                        future.set_result(result)
            # Only a busy server waits to fill the next batch, and never one that is behind.
            if 1 < len(batch) + len(self._waiting) < self._size:
                await asyncio.sleep(started + self._gathering_seconds - monotonic())
        self._worker = None
