"""Reads `--database` as a SQLite path or a PostgreSQL URL, and refuses anything unclear."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from euchre.storage.store import StorageError

_HOST = r"(\[[^\]@/,]*\]|(?!\[)[^@/?:,=\s]*)(:\d*)?"
# Stricter than libpq, which takes part of a badly written password for a host and then quotes it.
_POSTGRES_URL = re.compile(
    r"postgres(ql)?://(?![^@/?]*\?[^@/=]*=[^/]*@)([^@/]*@)?"
    rf"(?P<place>{_HOST}(,{_HOST})*(/[^@?=]*)?)(\?.*)?"
)
_SURELY_A_PATH = re.compile(r"(/(?!/)|~|\.\.?[/\\]|[A-Za-z]:[/\\]|\\\\)(?!.*://)")
_NOT_A_PATH = re.compile(r"""[:=@]|^[\s"'$%]|\s$|^$|^(postgres(ql)?|sqlite3?)(//|$)""", re.I)


@dataclass(frozen=True)
class PostgresUrl:
    """A PostgreSQL URL, which prints without its password."""

    url: str = field(repr=False)
    place: str
    """Its hosts and the database's name: no user, password or option."""

    def __str__(self) -> str:
        return f"postgresql://{self.place}"


def locate(database: str) -> Path | PostgresUrl:
    """The path or the URL that `database` names.

    The result is safe to print, and no error repeats `database`, which may hold a password.
    """
    if url := _POSTGRES_URL.fullmatch(database):
        return PostgresUrl(database, url["place"])
    if _NOT_A_PATH.search(database) and not _SURELY_A_PATH.match(database):
        raise StorageError(
            "it is neither a file's path, such as ./rooms.db, nor a URL of the form "
            "postgresql://user:password@host:port/name, with any @ or / in the password "
            "written as %40 or %2F"
        )
    try:
        return Path(database).expanduser().resolve()
    except RuntimeError:
        raise StorageError("its ~ names no home folder, or its links go in a circle") from None
