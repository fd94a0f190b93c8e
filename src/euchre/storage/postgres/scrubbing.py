"""`scrub` on PostgreSQL. Nodes that start together write the same rows, so it needs no lock."""

from contextlib import suppress
from typing import Any

from euchre.storage.entry import Entry
from euchre.storage.errors import DamagedLogError
from euchre.storage.log_kind import LogKind
from euchre.storage.postgres.link import own_connection, run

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
    entries = {"rooms": f"{kind.name}:%", "version": kind.version}
    snapshots = {**entries, "version": kind.snapshots.version}
    async with own_connection(url) as connection:
        for row in await run(connection, _OLD_ENTRIES, entries):
            with suppress(DamagedLogError):
                await run(connection, _REWRITE, kind.rewritten(Entry(*row))._asdict())
        # Even a DELETE of no rows fails in a database that is read-only for now.
        if await run(connection, f"SELECT 1 {_OLD_SNAPSHOTS} LIMIT 1", snapshots):
            await run(connection, f"DELETE {_OLD_SNAPSHOTS}", snapshots)
