import asyncio

import pytest

from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.storage import StorageError, open_store
from euchre.storage.peers import Notification, RoomStatus
from euchre.storage.postgres.connection import Primary, ReconnectingConnection
from tests.support.databases import cut_off_nodes, listeners, set_read_only, sql
from tests.support.postgres import Cluster
from tests.support.server import PATIENCE
from tests.support.sockets import eventually

pytestmark = pytest.mark.postgres


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def nodes(url):
    stores = [await open_store(url), await open_store(url)]
    await stores[0].create("BCDF", TABLE_LOG.entry("r1", 1, []))
    yield stores
    for store in stores:
        await store.close()


async def test_a_lease_is_seen_by_other_nodes_until_it_lapses(nodes):
    here, there = (node.peers for node in nodes)
    await here.lease({"r1": frozenset({"ana", "ben"})}, 600, [])
    assert await there.statuses(["r1", "gone"]) == {
        "r1": RoomStatus(1, frozenset({"ana", "ben"})),
        "gone": RoomStatus(0, frozenset()),
    }
    assert (await here.statuses(["r1"]))["r1"].elsewhere == frozenset()

    await here.lease({"r1": frozenset({"ana"})}, 0, [])
    assert (await there.statuses(["r1"]))["r1"].elsewhere == frozenset()


async def test_a_node_hears_of_the_changes_of_others_but_not_of_its_own(nodes, url):
    here, there = nodes
    news = here.peers.notifications()
    first = asyncio.create_task(anext(news))
    await eventually(lambda: listeners(url))
    async with asyncio.timeout(PATIENCE):
        await here.append(TABLE_LOG.entry("r1", 2, []))
        await there.peers.lease({"r1": frozenset(), "r2": frozenset()}, 1, ["r2"])
        await there.append(TABLE_LOG.entry("r1", 3, []))
        assert [await first, await anext(news)] == [
            Notification("presence", "r2"),
            Notification("log", "r1"),
        ]
    await news.aclose()


async def test_a_connection_that_was_cut_while_idle_is_replaced_unnoticed(nodes, url):
    cut_off_nodes(url)
    assert await nodes[0].append(TABLE_LOG.entry("r1", 2, []))


async def test_commits_wait_for_the_disk_whatever_the_database_prefers(url):
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    link = ReconnectingConnection(Primary(url))
    assert await link.rows("SHOW synchronous_commit") == [("on",)]
    await link.close()


async def test_a_database_that_goes_silent_is_given_up_on(url, monkeypatch):
    link = ReconnectingConnection(Primary(url))
    await link.rows("SET statement_timeout = 0")
    monkeypatch.setattr("euchre.storage.postgres.connection._TIMEOUT_SECONDS", 0.3)
    with pytest.raises(StorageError):
        await link.rows("SET statement_timeout = 0; SELECT pg_sleep(600)")
    monkeypatch.undo()
    assert await link.rows("SELECT 1") == [(1,)]
    await link.close()


async def test_a_node_reads_and_writes_on_whichever_of_its_hosts_takes_writes(postgres, url):
    with Cluster() as second:
        name = url.rpartition("/")[2]
        sql(second.url(), f"CREATE DATABASE {name}")
        await (await open_store(second.url(name))).close()
        store = await open_store(url.replace(f"/{name}", f",127.0.0.1:{second.port}/{name}"))
        assert await store.find("BCDF") is None

        await store._writer.rows("SET default_transaction_read_only = on")
        set_read_only(postgres, url, True)
        assert await store.create("BCDF", TABLE_LOG.entry("r1", 1, []))
        assert await store.find("BCDF") == "r1"
        await store.close()
    assert sql(url, "SELECT * FROM rooms") == []


async def test_a_malformed_url_is_refused_without_quoting_it():
    with pytest.raises(StorageError, match="not of the form") as refusal:
        await open_store("postgresql://ana:hunter2%zz@127.0.0.1/games")
    assert "hunter2" not in str(refusal.value)
