"""The room log: every room's events, in order, on disk."""

from pathlib import Path

from euchre.storage.entry import Entry
from euchre.storage.errors import DamagedLogError, StorageError
from euchre.storage.sqlite import SqliteStore
from euchre.storage.store import PAGE, Store

__all__ = ["PAGE", "DamagedLogError", "Entry", "StorageError", "Store", "open_store"]


async def open_store(database: str) -> Store:
    """Makes or migrates the database at a SQLite path."""
    return SqliteStore(Path(database).expanduser())
