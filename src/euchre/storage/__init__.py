"""The room log: every room's events, in order, on disk."""

import re
from pathlib import Path

from euchre.storage.entry import Entry
from euchre.storage.errors import DamagedLogError, StorageError
from euchre.storage.peers import Peers
from euchre.storage.sqlite import SqliteStore
from euchre.storage.store import PAGE, Store

__all__ = [
    "PAGE",
    "DamagedLogError",
    "Entry",
    "Peers",
    "StorageError",
    "Store",
    "open_store",
    "without_password",
]


async def open_store(database: str) -> Store:
    """Makes or migrates the database at a SQLite path or a `postgresql://` URL."""
    if "://" not in database:
        return SqliteStore(Path(database).expanduser().absolute())
    if not database.startswith(("postgresql://", "postgres://")):
        raise StorageError("it is neither a file's path nor a postgresql:// URL")
    try:
        from euchre.storage.postgres.schema import migrate
        from euchre.storage.postgres.store import PostgresStore
    except ImportError:
        raise StorageError(
            "the PostgreSQL driver is missing, and `pip install 'psycopg[binary]'` adds it"
        ) from None
    await migrate(database)
    return PostgresStore(database)


def without_password(database: str) -> str:
    """Fit for a message: a URL loses its user, its password and its options."""
    return re.sub(r"(?<=://).*@", "", database).partition("?")[0] if "://" in database else database
