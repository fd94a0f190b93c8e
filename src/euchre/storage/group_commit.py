"""Lets the moves of many rooms share one transaction, and so one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable

from euchre.storage.entry import Entry


class GroupCommit:
    """Entries that arrive while one group is being written make up the next."""

    def __init__(self, write: Callable[[list[Entry]], Awaitable[list[bool]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> bool:
        loop = asyncio.get_running_loop()
        appended: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((entry, appended))
        self._writer = self._writer or loop.create_task(self._write_groups())
        return await appended

    async def finish(self) -> None:
        if self._writer:
            await self._writer

    async def _write_groups(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                results = await self._write([entry for entry, _ in group])
            except Exception as error:
                for _, appended in group:
                    if not appended.cancelled():
                        appended.set_exception(error)
            else:
                for (_, appended), result in zip(group, results, strict=True):
                    if not appended.cancelled():
                        appended.set_result(result)
        self._writer = None
