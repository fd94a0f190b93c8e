"""A connection to PostgreSQL that comes back by itself, and never hangs."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict

from euchre.storage.errors import StorageError

Connection: TypeAlias = psycopg.AsyncConnection[tuple[Any, ...]]

_PATIENCE_SECONDS = 10
_DEFAULTS = {"application_name": "euchre", "connect_timeout": 5, "keepalives_idle": 15}
_SESSION = """
    SET search_path = euchre;
    SET client_encoding = 'UTF8';
    SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '2s';
    SET statement_timeout = '8s';
    -- Every query has an index, and a plan that was made for empty tables must not outlive them.
    SET enable_seqscan = off;
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""


class Link:
    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: Connection | None = None
        self._turns = asyncio.Lock()

    async def rows(self, statement: str, values: Mapping[str, object] | None = None) -> list[Any]:
        """Each statement is a transaction, and must be safe to run twice."""
        with _as_storage_error():
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._turns.acquire()
            try:
                if self._connection and not self._connection.closed:
                    try:
                        return await _run(self._connection, statement, values)
                    except psycopg.OperationalError:
                        # A connection that a restart has cut looks sound until it is used.
                        if not self._connection.closed:
                            raise
                self._connection = await _connect(self._url)
                return await _run(self._connection, statement, values)
            finally:
                self._turns.release()

    async def close(self) -> None:
        if self._connection:
            await self._connection.close()


@asynccontextmanager
async def own_connection(url: str) -> AsyncIterator[Connection]:
    with _as_storage_error():
        async with await _connect(url) as connection:
            yield connection


async def _connect(url: str) -> Connection:
    try:
        options: dict[str, Any] = {**_DEFAULTS, **conninfo_to_dict(url)}
    except psycopg.ProgrammingError:
        # Its own words may quote the password.
        raise StorageError("it is not of the form postgresql://user:password@host/name") from None
    connection = await psycopg.AsyncConnection.connect(autocommit=True, **options)
    try:
        await _run(connection, _SESSION, None)
    except BaseException:
        await connection.close()
        raise
    return connection


async def _run(
    connection: Connection, statement: str, values: Mapping[str, object] | None
) -> list[Any]:
    # Cancelling would wait on the same silent server, so the socket is cut instead.
    alarm = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, _cut, connection)
    try:
        cursor = await connection.execute(statement, values)
        return [] if cursor.rownumber is None else await cursor.fetchall()
    finally:
        alarm.cancel()


def _cut(connection: Connection) -> None:
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        # Only the first line: the details may quote a row, and rows hold cards.
        raise StorageError(str(error).partition("\n")[0]) from None
    except TimeoutError:
        raise StorageError("PostgreSQL does not answer") from None
