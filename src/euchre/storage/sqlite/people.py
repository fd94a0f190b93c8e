"""`PeopleStore` on SQLite."""

import sqlite3
import time
from collections.abc import Collection, Sequence
from functools import partial

import msgspec

from euchre.storage.people import (
    PART_OVERHEAD,
    PARTS_AT_ONCE,
    Copy,
    Document,
    Documents,
    Part,
    ServerIdentity,
)
from euchre.storage.sqlite.connection import ConnectionThread, transaction

_ONE_OF = "IN (SELECT value FROM json_each(?))"
_DOCUMENTS = "SELECT revision, (SELECT json_group_object(name, body) FROM documents WHERE {})"
_READ = f"{_DOCUMENTS.format(f'name {_ONE_OF}')} FROM server"
_CHANGES = f"{_DOCUMENTS.format('revision > ?')} FROM server"
_SIZES = f"SELECT digest, length(body) FROM copy_parts WHERE owner = ? AND digest {_ONE_OF}"
# The bodies are read only for the parts that fit.
_PARTS = f"""
    SELECT seq, digest, length, body FROM copy_parts WHERE rowid IN (
        SELECT place FROM (
            SELECT place, sum(length) OVER (ORDER BY seq) - length AS earlier FROM (
                SELECT rowid AS place, seq, length FROM copy_parts
                WHERE owner = ? AND seq > ? ORDER BY seq LIMIT {PARTS_AT_ONCE}
            )
        ) WHERE earlier < ?
    ) ORDER BY seq
"""
_UNCHANGED = "owner = ? AND id = ? AND last = ?"
_SAVE_COPY = f"UPDATE copies SET (id, last, size, is_on, used_at) = (?,?,?,?,?) WHERE {_UNCHANGED}"


class SqlitePeople:
    """People in one SQLite file. `PeopleStore` describes each method."""

    def __init__(self, reader: ConnectionThread, writer: ConnectionThread) -> None:
        self._reader, self._writer = reader, writer

    async def identity(self) -> ServerIdentity:
        [(server, is_upgraded)] = await self._reader.rows("SELECT id, is_upgraded FROM server")
        return ServerIdentity(server, bool(is_upgraded))

    async def read(self, names: Collection[str]) -> Documents:
        return await self._documents(_READ, _as_json(names))

    async def changes(self, after: int) -> Documents:
        return await self._documents(_CHANGES, after)

    async def write(self, revision: int, documents: Sequence[Document]) -> bool:
        return await self._writer.run(partial(_write, revision, documents))

    async def drop_expired(self) -> None:
        await self._writer.rows("DELETE FROM documents WHERE expires_at < ?", time.time())

    async def copies(self, owners: Collection[str]) -> list[Copy]:
        return await self._copies(f"owner {_ONE_OF}", _as_json(owners))

    async def unused_copies(self, before: float) -> list[Copy]:
        wanted = f"used_at < ? AND (size > 0 OR is_on IS NOT 0) LIMIT {PARTS_AT_ONCE}"
        return await self._copies(wanted, before)

    async def sizes(self, owner: str, digests: Collection[str]) -> dict[str, int]:
        rows = await self._reader.rows(_SIZES, owner, _as_json(digests))
        return {digest: size + PART_OVERHEAD for digest, size in rows}

    async def parts(self, owner: str, after: int, length: int) -> list[Part]:
        return [Part(*row) for row in await self._reader.rows(_PARTS, owner, after, length)]

    async def save_copy(
        self, copy: Copy, replacing: Copy | None, add: Sequence[Part], drop: Collection[str]
    ) -> bool:
        return await self._writer.run(partial(_save_copy, copy, replacing, add, drop))

    async def delete_copy(self, copy: Copy) -> bool:
        delete = f"DELETE FROM copies WHERE {_UNCHANGED}"
        return await self._writer.run(lambda db: db.execute(delete, copy[:3]).rowcount > 0)

    async def _documents(self, query: str, value: object) -> Documents:
        [(revision, bodies)] = await self._reader.rows(query, value)
        return Documents(revision, time.time(), msgspec.json.decode(bodies))

    async def _copies(self, condition: str, value: object) -> list[Copy]:
        rows = await self._reader.rows(f"SELECT * FROM copies WHERE {condition}", value)
        return [
            Copy(owner, copy, last, size, None if is_on is None else bool(is_on), used_at)
            for owner, copy, last, size, is_on, used_at in rows
        ]


def _write(revision: int, documents: Sequence[Document], database: sqlite3.Connection) -> bool:
    with transaction(database):
        advance = "UPDATE server SET revision = revision + 1 WHERE revision = ?"
        if not database.execute(advance, [revision]).rowcount:
            return False
        rows = [(*document, revision + 1) for document in documents]
        database.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", rows)
        return True


def _save_copy(
    copy: Copy,
    replacing: Copy | None,
    add: Sequence[Part],
    drop: Collection[str],
    database: sqlite3.Connection,
) -> bool:
    with transaction(database):
        if replacing:
            saved = database.execute(_SAVE_COPY, (*copy[1:], *replacing[:3]))
        else:
            saved = database.execute("INSERT OR IGNORE INTO copies VALUES (?,?,?,?,?,?)", copy)
        if not saved.rowcount:
            return False
        delete = f"DELETE FROM copy_parts WHERE owner = ? AND digest {_ONE_OF}"
        database.execute(delete, (copy.owner, _as_json(drop)))
        rows = [(copy.owner, *part) for part in add]
        database.executemany("INSERT INTO copy_parts VALUES (?, ?, ?, ?, ?)", rows)
        return True


def _as_json(texts: Collection[str]) -> str:
    return msgspec.json.encode(list(texts)).decode()
