"""Brings a PostgreSQL database up to this release. All our tables are in the schema `euchre`."""

from euchre.storage import migrations
from euchre.storage.errors import StorageError
from euchre.storage.postgres.link import Connection, own_connection
from euchre.storage.postgres.pooler import refuse_shared_sessions

_LOCK = int.from_bytes(b"EUCHRE")


async def migrate(url: str) -> None:
    """In one transaction, under a lock: a second node waits, and then finds nothing to do."""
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
