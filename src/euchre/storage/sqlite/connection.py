"""Connections to the SQLite file, and how they fail."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from euchre.storage.batches import Batcher
from euchre.storage.store import DamagedLogError, StorageError

T = TypeVar("T")
_Query: TypeAlias = tuple[str, tuple[object, ...]]

_LOCK_WAIT_SECONDS = 2
_LOGGED_PAGES = 4000
_CACHED_PAGES = 8000


def connect(path: Path, wait_seconds: float) -> sqlite3.Connection:
    database = sqlite3.connect(
        path, timeout=wait_seconds, isolation_level=None, check_same_thread=False
    )
    # Bytes that are not text are one room's damage, for its checksum to find.
    database.text_factory = lambda data: data.decode(errors="replace")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the disk's cache.
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")  # Or a deleted room's names stay in the file.
    database.execute("PRAGMA temp_store = MEMORY")  # Or each batch of entries would make a file.
    # A page that several moves have changed is then copied from the log to the file only once.
    database.execute(f"PRAGMA wal_autocheckpoint = {_LOGGED_PAGES}")
    database.execute(f"PRAGMA cache_size = {_CACHED_PAGES}")
    return database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def has_code(error: sqlite3.Error, code: int) -> bool:
    """Whether an error has this primary code. Errors of the Python module itself have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == code


class ConnectionThread:
    """A connection on a thread of its own, so that the event loop never waits for the disk."""

    def __init__(self, path: Path) -> None:
        self._database = connect(path, _LOCK_WAIT_SECONDS)
        self._database.execute("SELECT 1 FROM sqlite_master").fetchall()  # Opens the -wal file.
        self._files = {file: file.stat() for file in (path, Path(f"{path}-wal"))}
        self._executor = ThreadPoolExecutor(1, "sqlite")
        self._queries = Batcher(self._query_all, size=100, gathering_seconds=0)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` on the thread. Raises `DamagedLogError` if it met a damaged page."""
        loop = asyncio.get_running_loop()
        try:
            result = await loop.run_in_executor(self._executor, work, self._database)
        except sqlite3.Error as error:
            raise _ours(error) from error
        self._check_files()
        return result

    async def rows(self, query: str, *values: object) -> list[Any]:
        """Runs a query, in one trip to the thread with any others that are waiting."""
        answer = await self._queries.submit((query, values))
        if isinstance(answer, sqlite3.Error):
            raise _ours(answer) from answer
        return answer

    async def close(self) -> None:
        await self._queries.finish()
        await asyncio.get_running_loop().run_in_executor(self._executor, self._database.close)
        self._executor.shutdown()

    async def _query_all(self, queries: list[_Query]) -> list[list[Any] | sqlite3.Error]:
        return await self.run(lambda database: [_fetch(database, query) for query in queries])

    def _check_files(self) -> None:
        """Raises if the file is no longer the one that was opened.

        SQLite writes on to a deleted file without complaint, and no restart would find it.
        """
        for file, opened in self._files.items():
            try:
                same = os.path.samestat(opened, file.stat())
            except OSError:
                same = False
            if not same:
                raise StorageError(
                    f"{file} was deleted, moved or replaced. Put it back, or restart the server"
                )


def _fetch(database: sqlite3.Connection, query: _Query) -> list[Any] | sqlite3.Error:
    """A query's rows or its error, so that one damaged page does not fail the whole batch."""
    try:
        return database.execute(*query).fetchall()
    except sqlite3.Error as error:
        return error


def _ours(error: sqlite3.Error) -> DamagedLogError | StorageError:
    """Our own error for one of SQLite's."""
    if has_code(error, sqlite3.SQLITE_CORRUPT):
        return DamagedLogError("a page of the SQLite file cannot be read")
    return StorageError(str(error))
