"""`scrub` on SQLite, where old bytes also linger in free pages and in the write-ahead log."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from euchre.storage.entry import Entry
from euchre.storage.errors import DamagedLogError, StorageError
from euchre.storage.log_kind import LogKind
from euchre.storage.sqlite.connection import connect, has_code

_WAIT_SECONDS = 15
_ROOMS = "SELECT id FROM rooms WHERE id GLOB ?"
_OLD_ENTRY = """
    SELECT room, seq, version, CAST(body AS TEXT), checksum, command FROM entries
    WHERE room = ? AND seq = 1 AND version < ?
"""
_REWRITE = """
    UPDATE entries SET version = :version, body = :body, checksum = :checksum
    WHERE room = :room AND seq = 1
"""
_DROP_SNAPSHOT = "DELETE FROM snapshots WHERE room = ? AND version < ?"


def scrub(path: Path, kind: LogKind[Any, Any]) -> None:
    try:
        with closing(connect(path, _WAIT_SECONDS)) as database:
            for (room,) in database.execute(_ROOMS, [f"{kind.name}:*"]).fetchall():
                try:
                    _scrub_room(database, kind, room)
                except sqlite3.Error as error:
                    if not has_code(error, sqlite3.SQLITE_CORRUPT):
                        raise
            if database.total_changes:
                database.execute("PRAGMA temp_store = FILE")  # It holds a copy of everything.
                database.execute("VACUUM")
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


def _scrub_room(database: sqlite3.Connection, kind: LogKind[Any, Any], room: str) -> None:
    for row in database.execute(_OLD_ENTRY, [room, kind.version]).fetchall():
        with suppress(DamagedLogError):
            database.execute(_REWRITE, kind.rewritten(Entry(*row))._asdict())
    database.execute(_DROP_SNAPSHOT, [room, kind.snapshots.version])
