"""Brings a SQLite file up to this release when it is opened."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from euchre.storage import migrations
from euchre.storage.log_kind import LogKind
from euchre.storage.sqlite.connection import connect, has_code, transaction
from euchre.storage.store import DamagedLogError, Entry, StorageError

_APPLICATION_ID = int.from_bytes(b"EUCH")
_WAIT_SECONDS = 15


def migrate(path: Path) -> None:
    """Runs the migrations that the file lacks, in one transaction."""
    with closing(connect(path, _WAIT_SECONDS)) as database:
        with transaction(database):
            for number, script in migrations.pending("sqlite", _version(database)):
                # executescript would commit first, and let a second server in half way.
                for statement in script.split(";\n"):
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {number}")
            database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        _use_write_ahead_log(database)


def _use_write_ahead_log(database: sqlite3.Connection) -> None:
    """Turns on WAL mode, retrying because SQLite does not wait for its lock here."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not has_code(error, sqlite3.SQLITE_BUSY) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _version(database: sqlite3.Connection) -> int:
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    if owner != _APPLICATION_ID and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError("it belongs to another program, so it was left as it is")
    return int(database.execute("PRAGMA user_version").fetchone()[0])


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
    """`storage.scrub` on SQLite, where old bytes also linger in free pages and in the WAL."""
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
