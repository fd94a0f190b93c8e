"""Connections to PostgreSQL that reconnect by themselves and never hang."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict

from euchre.storage.store import StorageError

Connection: TypeAlias = psycopg.AsyncConnection[tuple[Any, ...]]

_TIMEOUT_SECONDS = 10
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


@dataclass
class Primary:
    """The server that takes writes. After a failover, the same URL leads to another."""

    url: str
    failovers: int = 0
    """How often it was found read-only. Each connection then reopens, so none reads old data."""


class ReconnectingConnection:
    """One connection, used by one statement at a time, and opened again when it has failed."""

    def __init__(self, primary: Primary) -> None:
        self._primary = primary
        self._failovers = primary.failovers
        self._connection: Connection | None = None
        self._lock = asyncio.Lock()

    async def rows(self, statement: str, values: Mapping[str, object] | None = None) -> list[Any]:
        """Runs a statement as one transaction. It must be safe to run twice."""
        with _as_storage_error():
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._lock.acquire()
            try:
                if connection := self._usable_connection():
                    try:
                        return await run(connection, statement, values)
                    except psycopg.errors.ReadOnlySqlTransaction:
                        self._primary.failovers += 1
                    except psycopg.OperationalError:
                        # A connection that a restart has cut looks usable until it is used.
                        if not connection.closed:
                            raise
                await self.close()
                self._failovers = self._primary.failovers
                self._connection = await _connect(self._primary.url)
                return await run(self._connection, statement, values)
            finally:
                self._lock.release()

    async def close(self) -> None:
        if self._connection:
            await self._connection.close()

    def _usable_connection(self) -> Connection | None:
        connection, current = self._connection, self._failovers == self._primary.failovers
        return connection if connection and current and not connection.closed else None


@asynccontextmanager
async def own_connection(url: str) -> AsyncIterator[Connection]:
    """A new connection with our settings, which is closed when the block ends."""
    with _as_storage_error():
        async with await _connect(url) as connection:
            yield connection


@asynccontextmanager
async def untouched_connection(url: str) -> AsyncIterator[Connection]:
    """A new connection with none of our settings in its session."""
    with _as_storage_error():
        async with await _open(url) as connection:
            yield connection


async def _open(url: str) -> Connection:
    try:
        options: dict[str, Any] = {**_DEFAULTS, **conninfo_to_dict(url)}
    except psycopg.ProgrammingError:
        # Its own words may quote the password.
        raise StorageError("it is not of the form postgresql://user:password@host/name") from None
    # A standby may be behind. A lone primary that is read-only can still show the games.
    several_hosts = "," in options.get("host", "")
    options.setdefault("target_session_attrs", "read-write" if several_hosts else "primary")
    return await psycopg.AsyncConnection.connect(autocommit=True, **options)


async def _connect(url: str) -> Connection:
    connection = await _open(url)
    try:
        await run(connection, _SESSION, None)
    except BaseException:
        await connection.close()
        raise
    return connection


async def run(
    connection: Connection, statement: str, values: Mapping[str, object] | None
) -> list[Any]:
    """The statement's rows, or an error if the server is silent for too long."""
    # Cancelling would wait on the same silent server, so the socket is cut instead.
    timer = asyncio.get_running_loop().call_later(_TIMEOUT_SECONDS, _cut, connection)
    try:
        cursor = await connection.execute(statement, values)
        return [] if cursor.rownumber is None else await cursor.fetchall()
    finally:
        timer.cancel()


def _cut(connection: Connection) -> None:
    """Shuts a connection's socket, which fails the statement that is waiting on it."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate,
    ):
        duplicate.shutdown(socket.SHUT_RDWR)


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        # Only the first line: the details may quote a row, and rows hold cards.
        raise StorageError(str(error).partition("\n")[0]) from None
    except TimeoutError:
        raise StorageError("PostgreSQL does not answer") from None
