"""Through a real PgBouncer, the server works or is refused, and leaves the pool as it was."""

from contextlib import ExitStack

import psycopg
import pytest

from euchre.storage import StorageError, open_store
from tests.support.databases import listeners
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server
from tests.support.sockets import Party, eventually

pytestmark = pytest.mark.postgres

LEFT_IN_A_SESSION = """
    SELECT name FROM pg_settings WHERE source = 'session'
        AND name NOT IN ('application_name', 'client_encoding')  -- PgBouncer sets these itself.
    UNION ALL SELECT statement FROM pg_prepared_statements
    UNION ALL SELECT pg_listening_channels()
"""


def seen_by_other_clients(url, sessions):
    """Each holds its transaction open, so that between them they are lent every session."""
    with ExitStack() as stack:
        clients = [stack.enter_context(psycopg.connect(url)) for _ in range(sessions)]
        return [row for client in clients for row in client.execute(LEFT_IN_A_SESSION)]


@pytest.mark.parametrize("by_turns", [0, 1])
@pytest.mark.parametrize("sessions", [1, 2, 3])
async def test_transaction_mode_is_refused_by_name_and_nothing_leaks(postgres, sessions, by_turns):
    settings = {"default_pool_size": sessions, "server_round_robin": by_turns}
    with pgbouncer(postgres.new_database(), pool_mode="transaction", **settings) as url:
        assert seen_by_other_clients(url, sessions) == []
        with pytest.raises(StorageError, match="transaction or statement mode, such as PgBouncer"):
            await open_store(url)
        assert seen_by_other_clients(url, sessions) == []


def test_a_server_that_is_refused_never_says_that_it_is_running(postgres, tmp_path):
    with (
        pgbouncer(postgres.new_database(), pool_mode="statement") as url,
        pytest.raises(RuntimeError, match="PgBouncer") as failure,
    ):
        Server(tmp_path, database=url).start()
    assert "Traceback" not in str(failure.value)


async def test_session_mode_works_with_a_pool_of_four(postgres, tmp_path):
    direct = postgres.new_database()
    with pgbouncer(direct, pool_mode="session", default_pool_size=4) as url:
        with Server(tmp_path, database=url) as server:
            async with Party(server, phones=1, start=False) as party:
                await party.tv.must("shuffle")
                await eventually(lambda: listeners(direct))
        assert seen_by_other_clients(url, 4) == []
