"""Notices a pooler that lends one session to several clients, before anything is set in it."""

from euchre.storage.errors import StorageError
from euchre.storage.postgres.link import Connection, run, untouched_connection

_ROUNDS = 4


async def refuse_shared_sessions(url: str) -> None:
    """Our settings, prepared statements and LISTEN would be lost to us there, and left to others.

    No pooler says which mode it is in, so two connections ask which session is serving them.
    """
    async with untouched_connection(url) as first:
        if await _session_of(first) == first.info.backend_pid:
            return  # A pooler makes up the number that it gives on connecting.
        async with untouched_connection(url) as second:
            seen: dict[Connection, set[int]] = {first: set(), second: set()}
            # Twice each, or a pool that hands out two sessions by turns would pass.
            for connection in (first, first, second, second) * _ROUNDS:
                seen[connection].add(await _session_of(connection))
    if seen[first] & seen[second] or any(len(sessions) > 1 for sessions in seen.values()):
        raise StorageError(
            "it is behind a pooler in transaction or statement mode, such as PgBouncer, and "
            "Euchre needs sessions of its own. Use PostgreSQL's own port, or a pool with "
            "pool_mode = session"
        )


async def _session_of(connection: Connection) -> int:
    # A statement that is prepared would stay behind in the session.
    connection.prepare_threshold = None
    [(process,)] = await run(connection, "SELECT pg_backend_pid()", None)
    return int(process)
