"""Checks a PostgreSQL database, and brings our schema, `euchre`, up to this release."""

from contextlib import suppress
from typing import Any

from euchre.storage import migrations
from euchre.storage.log_kind import LogKind
from euchre.storage.postgres.connection import Connection, own_connection, run, untouched_connection
from euchre.storage.store import DamagedLogError, Entry, StorageError

_LOCK = int.from_bytes(b"EUCHRE")
_POOLER_TRIALS = 4


async def migrate(url: str) -> None:
    """Runs the migrations that the database lacks.

    That is one transaction under a lock, so a second node waits and then finds nothing to do.
    """
    await refuse_shared_sessions(url)
    async with own_connection(url) as connection, connection.transaction():
        if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise StorageError("its encoding is not UTF8, so it could not hold every name")
        await connection.execute("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        for number, script in migrations.pending("postgres", await _version(connection)):
            await connection.execute(script)
            await connection.execute("INSERT INTO migrations VALUES (%s)", [number])


async def _version(connection: Connection) -> int:
    # Not IF NOT EXISTS, which needs the right to create even where there is nothing to do.
    if await _value(connection, "SELECT to_regnamespace('euchre')::oid") is None:
        await connection.execute("CREATE SCHEMA euchre")
    if await _value(connection, "SELECT to_regclass('euchre.migrations')::oid") is None:
        await connection.execute("CREATE TABLE migrations (number integer PRIMARY KEY)")
    return await _value(connection, "SELECT max(number) FROM migrations") or 0


async def _value(connection: Connection, query: str) -> int | None:
    (row,) = await (await connection.execute(query)).fetchall()
    value: int | None = row[0]
    return value


async def refuse_shared_sessions(url: str) -> None:
    """Refuses a pooler that lends one session to several clients, before anything is set in it.

    Our settings, prepared statements and LISTEN would be lost to us there, and left to others. No
    pooler says which mode it is in, so two connections ask which session is serving them.
    """
    async with untouched_connection(url) as first:
        if await _session_of(first) == first.info.backend_pid:
            return  # A pooler makes up the number that it gives on connecting.
        async with untouched_connection(url) as second:
            seen: dict[Connection, set[int]] = {first: set(), second: set()}
            # Twice each, or a pool that hands out two sessions by turns would pass.
            for connection in (first, first, second, second) * _POOLER_TRIALS:
                seen[connection].add(await _session_of(connection))
    if seen[first] & seen[second] or any(len(sessions) > 1 for sessions in seen.values()):
        raise StorageError(
            "it is behind a pooler in transaction or statement mode, such as PgBouncer, and "
            "Euchre needs sessions of its own. Use PostgreSQL's own port, or a pool with "
            "pool_mode = session"
        )


async def _session_of(connection: Connection) -> int:
    # A statement that is prepared would stay behind in the session.
    connection.prepare_threshold = None
    [(process,)] = await run(connection, "SELECT pg_backend_pid()", None)
    return int(process)


_OLD_ENTRIES = """
    SELECT room, seq, version, body, checksum, command FROM rooms
    JOIN entries ON room = id AND seq = 1 WHERE id LIKE %(rooms)s AND version < %(version)s
"""
_REWRITE = """
    UPDATE entries SET version = %(version)s, body = %(body)s, checksum = %(checksum)s
    WHERE room = %(room)s AND seq = 1
"""
_OLD_SNAPSHOTS = "FROM snapshots WHERE room LIKE %(rooms)s AND version < %(version)s"


async def scrub(url: str, kind: LogKind[Any, Any]) -> None:
    """`storage.scrub` on PostgreSQL. It needs no lock, since every node would write the same."""
    entries = {"rooms": f"{kind.name}:%", "version": kind.version}
    snapshots = {**entries, "version": kind.snapshots.version}
    async with own_connection(url) as connection:
        for row in await run(connection, _OLD_ENTRIES, entries):
            with suppress(DamagedLogError):
                await run(connection, _REWRITE, kind.rewritten(Entry(*row))._asdict())
        # Even a DELETE of no rows fails in a database that is read-only for now.
        if await run(connection, f"SELECT 1 {_OLD_SNAPSHOTS} LIMIT 1", snapshots):
            await run(connection, f"DELETE {_OLD_SNAPSHOTS}", snapshots)
