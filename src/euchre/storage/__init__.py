"""Logs on disk: every room's entries, in order. What the entries mean is not known here."""

from pathlib import Path

from euchre.storage.entry import Entry
from euchre.storage.errors import DamagedLogError, NewerLogError, StorageError
from euchre.storage.location import locate
from euchre.storage.log_kind import LogKind, kind_of
from euchre.storage.peers import Peers
from euchre.storage.snapshot import Snapshot, SnapshotFormat
from euchre.storage.sqlite.store import SqliteStore
from euchre.storage.store import PAGE, DiskUse, Store, StoredRoom, all_rooms

__all__ = [
    "PAGE",
    "DamagedLogError",
    "DiskUse",
    "Entry",
    "LogKind",
    "NewerLogError",
    "Peers",
    "Snapshot",
    "SnapshotFormat",
    "StorageError",
    "Store",
    "StoredRoom",
    "all_rooms",
    "kind_of",
    "locate",
    "open_store",
]


async def open_store(database: str, server_address: str | None = None) -> Store:
    """Makes or migrates the database at a SQLite path or a `postgresql://` URL.

    A server gives its address. It then has a SQLite file to itself, and other servers are told
    where it is.
    """
    location = locate(database)
    if isinstance(location, Path):
        return SqliteStore(location, server_address)
    try:
        from euchre.storage.postgres.schema import migrate
        from euchre.storage.postgres.store import PostgresStore
    except ImportError:
        raise StorageError(
            "the PostgreSQL driver is missing, and `pip install 'psycopg[binary]'` adds it"
        ) from None
    await migrate(location.url)
    return PostgresStore(location.url)
