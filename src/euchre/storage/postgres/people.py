"""`PeopleStore` on PostgreSQL. Each write is one statement, with its compare-and-set."""

from collections.abc import Collection, Sequence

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
from euchre.storage.postgres.connection import ReconnectingConnection

_NOW = "extract(epoch FROM now())::float8"
_DOCUMENTS = f"""
    SELECT revision, {_NOW}, (SELECT json_object_agg(name, body) FROM documents WHERE {{}})
    FROM server
"""
_READ = _DOCUMENTS.format("name = ANY(ARRAY(SELECT json_array_elements_text(%(value)s::json)))")
_CHANGES = _DOCUMENTS.format("revision > %(value)s")
_WRITE = """
    WITH won AS (
        UPDATE server SET revision = revision + 1 WHERE revision = %(revision)s RETURNING revision
    ), written AS (
        INSERT INTO documents
        SELECT new.*, won.revision FROM won,
            json_to_recordset(%(documents)s::json) AS new (name text, body text, expires_at float8)
        ON CONFLICT (name) DO UPDATE SET (body, expires_at, revision)
            = (excluded.body, excluded.expires_at, excluded.revision)
    )
    SELECT revision FROM won
"""
_UNUSED = f"""
    SELECT * FROM copies WHERE used_at < %(before)s AND (size > 0 OR is_on IS NOT false)
    LIMIT {PARTS_AT_ONCE}
"""
_SIZES = """
    SELECT digest, octet_length(body) FROM copy_parts
    WHERE owner = %(owner)s AND digest = ANY(%(digests)s::text[])
"""
_PARTS = f"""
    SELECT seq, digest, length, body FROM (
        SELECT *, sum(length) OVER (ORDER BY seq) - length AS earlier FROM (
            SELECT * FROM copy_parts WHERE owner = %(owner)s AND seq > %(after)s
            ORDER BY seq LIMIT {PARTS_AT_ONCE}
        ) AS page
    ) AS counted WHERE earlier < %(length)s ORDER BY seq
"""
_FIELDS = "%(id)s, %(last)s, %(size)s, %(is_on)s::boolean, %(used_at)s"
_SAVE_COPY = f"""
    WITH made AS (
        INSERT INTO copies SELECT %(owner)s, {_FIELDS} WHERE %(old_id)s::text IS NULL
        ON CONFLICT DO NOTHING RETURNING owner
    ), changed AS (
        UPDATE copies SET (id, last, size, is_on, used_at) = ({_FIELDS})
        WHERE owner = %(owner)s AND id = %(old_id)s::text AND last = %(old_last)s::bigint
        RETURNING owner
    ), won AS (
        SELECT owner FROM made UNION ALL SELECT owner FROM changed
    ), dropped AS (
        DELETE FROM copy_parts
        WHERE owner = (SELECT owner FROM won) AND digest = ANY(%(drop)s::text[])
    ), added AS (
        INSERT INTO copy_parts SELECT won.owner, new.* FROM won, unnest(
            %(seqs)s::bigint[], %(digests)s::text[], %(lengths)s::int[], %(bodies)s::bytea[]
        ) AS new
    )
    SELECT owner FROM won
"""
_DELETE_COPY = """
    DELETE FROM copies WHERE owner = %(owner)s AND id = %(id)s AND last = %(last)s RETURNING owner
"""


class PostgresPeople:
    """People in PostgreSQL. `PeopleStore` describes each method.

    Only what a hello needs uses the `reader`, and nothing uses the connection that writes moves.
    """

    def __init__(self, reader: ReconnectingConnection, background: ReconnectingConnection) -> None:
        self._reader, self._background = reader, background

    async def identity(self) -> ServerIdentity:
        [row] = await self._reader.rows("SELECT id, is_upgraded FROM server")
        return ServerIdentity(*row)

    async def read(self, names: Collection[str]) -> Documents:
        return await self._documents(_READ, msgspec.json.encode(list(names)).decode())

    async def changes(self, after: int) -> Documents:
        return await self._documents(_CHANGES, after)

    async def write(self, revision: int, documents: Sequence[Document]) -> bool:
        batch = msgspec.json.encode([document._asdict() for document in documents]).decode()
        return bool(await self._background.rows(_WRITE, {"revision": revision, "documents": batch}))

    async def drop_expired(self) -> None:
        await self._background.rows(f"DELETE FROM documents WHERE expires_at < {_NOW}")

    async def copies(self, owners: Collection[str]) -> list[Copy]:
        query = "SELECT * FROM copies WHERE owner = ANY(%(owners)s::text[])"
        return [Copy(*row) for row in await self._background.rows(query, {"owners": list(owners)})]

    async def unused_copies(self, before: float) -> list[Copy]:
        return [Copy(*row) for row in await self._background.rows(_UNUSED, {"before": before})]

    async def sizes(self, owner: str, digests: Collection[str]) -> dict[str, int]:
        rows = await self._background.rows(_SIZES, {"owner": owner, "digests": list(digests)})
        return {digest: size + PART_OVERHEAD for digest, size in rows}

    async def parts(self, owner: str, after: int, length: int) -> list[Part]:
        values = {"owner": owner, "after": after, "length": length}
        return [Part(*row) for row in await self._background.rows(_PARTS, values)]

    async def save_copy(
        self, copy: Copy, replacing: Copy | None, add: Sequence[Part], drop: Collection[str]
    ) -> bool:
        values = {
            **copy._asdict(),
            "old_id": replacing and replacing.id,
            "old_last": replacing and replacing.last,
            "drop": list(drop),
            "seqs": [part.seq for part in add],
            "digests": [part.digest for part in add],
            "lengths": [part.length for part in add],
            "bodies": [part.body for part in add],
        }
        return bool(await self._background.rows(_SAVE_COPY, values))

    async def delete_copy(self, copy: Copy) -> bool:
        return bool(await self._background.rows(_DELETE_COPY, copy._asdict()))

    async def _documents(self, query: str, value: object) -> Documents:
        [(revision, now, bodies)] = await self._reader.rows(query, {"value": value})
        return Documents(revision, now, bodies or {})
