"""`Peers` on PostgreSQL: LISTEN and NOTIFY, and a table of leases on the database's own clock."""

import secrets
from collections.abc import AsyncIterator, Collection, Mapping, Sequence

import msgspec

from euchre.storage.peers import Notification, RoomStatus
from euchre.storage.postgres.connection import ReconnectingConnection, own_connection

_LEASE = """
    WITH renewed AS (
        INSERT INTO leases
        SELECT key, %(node)s, value, now() + make_interval(secs => %(seconds)s)
        FROM json_each_text(%(connected)s::json)
        ON CONFLICT (room, node)
        DO UPDATE SET keys = excluded.keys, expires_at = excluded.expires_at
    )
    SELECT pg_notify('euchre', %(node)s || ' presence ' || room)
    FROM unnest(string_to_array(%(changed)s, ' ')) AS room
"""
_STATUSES = """
    SELECT asked,
        (SELECT max(seq) FROM entries WHERE room = asked),
        (SELECT string_agg(keys, ' ') FROM leases
            WHERE room = asked AND node <> %(node)s AND expires_at > now())
    FROM unnest(string_to_array(%(rooms)s, ' ')) AS asked
"""


class PostgresPeers:
    """The other nodes on one PostgreSQL database. `Peers` describes each method."""

    def __init__(self, url: str, connection: ReconnectingConnection) -> None:
        self.node = secrets.token_hex(6)
        self._url = url
        self._connection = connection

    async def notifications(self) -> AsyncIterator[Notification]:
        async with own_connection(self._url) as connection:
            await connection.execute("LISTEN euchre")
            async for notification in connection.notifies():
                match notification.payload.split():
                    case [node, "log", room] if node != self.node:
                        yield Notification("log", room)
                    case [node, "presence", room] if node != self.node:
                        yield Notification("presence", room)
                    case [node, "talk", room, *words] if node != self.node:
                        yield Notification("talk", room, tuple(words))

    async def lease(
        self, connected: Mapping[str, frozenset[str]], seconds: float, changed: Collection[str]
    ) -> None:
        keys_by_room = {room: " ".join(keys) for room, keys in connected.items()}
        by_room = msgspec.json.encode(keys_by_room).decode()
        values = {"connected": by_room, "seconds": seconds, "changed": " ".join(changed)}
        await self._connection.rows(_LEASE, {"node": self.node, **values})

    async def publish(self, room: str, words: Sequence[str]) -> None:
        news = " ".join([self.node, "talk", room, *words])
        await self._connection.rows("SELECT pg_notify('euchre', %(news)s)", {"news": news})

    async def statuses(self, rooms: Collection[str]) -> dict[str, RoomStatus]:
        rows = await self._connection.rows(_STATUSES, {"node": self.node, "rooms": " ".join(rooms)})
        return {
            room: RoomStatus(seq or 0, frozenset((keys or "").split())) for room, seq, keys in rows
        }

    async def drop_lapsed_leases(self) -> None:
        await self._connection.rows(
            "DELETE FROM leases WHERE expires_at < now() - interval '1 hour'"
        )
