"""Keeps a second server off a SQLite file: the two would not hear of each other's moves.

The lock is an open transaction on a small database beside the real one. That works on every
system, ends with the process however it dies, and leaves the real file free for a backup.
"""

import os
import sqlite3
from pathlib import Path

from euchre.storage.sqlite.connection import has_code
from euchre.storage.store import StorageError

_WAIT_SECONDS = 1


def lock_for_server(path: Path, address: str) -> sqlite3.Connection:
    """Takes the lock, which is held until the connection that is returned is closed."""
    us = f"{address} (process {os.getpid()})"
    lock = sqlite3.connect(f"{path}-lock", timeout=_WAIT_SECONDS, isolation_level=None)
    try:
        lock.execute("CREATE TABLE IF NOT EXISTS holder AS SELECT '' AS server")
        # Others can read only what is committed, so our name goes in before the lock is kept.
        lock.execute("BEGIN IMMEDIATE")
        while _holder(lock) != us:
            lock.execute("UPDATE holder SET server = ?", [us])
            lock.execute("COMMIT")
            lock.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        try:
            if has_code(error, sqlite3.SQLITE_BUSY):
                raise StorageError(f"Euchre is already running on it, at {_holder(lock)}") from None
            raise StorageError(f"{path}-lock: {error}") from None
        finally:
            lock.close()
    return lock


def _holder(lock: sqlite3.Connection) -> str:
    return str(lock.execute("SELECT server FROM holder").fetchone()[0])
