"""A server with too much to do turns newcomers away, and its games go on."""

import asyncio
import time

import pytest

from euchre.refusals import RefusalError
from euchre.server.limits.fair_shares import Quota
from euchre.server.limits.overload import Overload
from euchre.server.settings import Settings
from tests.support.server import Server
from tests.support.sockets import Guest, Party, eventually, http, make_room


async def test_newcomers_wait_while_the_server_lags_and_players_play_on(tmp_path):
    with Server(tmp_path, time_scale=0.003) as server:
        async with Party(server) as party:
            watcher = await party.guest()
            await watcher.must("join", name="Eve")
            party.everyone.remove(watcher)
            # No event loop is ever this punctual.
            server.restart(max_lag_seconds=1e-9)
            await eventually(lambda: make_room(server).status_code == 503)
            assert "very busy" in make_room(server).json()["message"]
            with http(server) as client:
                assert client.post("/api/solo", json={}).json()["code"] == "server_busy"
            assert (await Guest(party.code).connect(server))["code"] == "server_busy"

            await party.connect()
            by_link = await Guest(party.code).connect(server, room=party.room["id"])
            assert by_link["code"] == "server_busy"
            assert (await watcher.connect(server, room=party.room["id"]))["type"] == "welcome"
            await party.play(moves=8)
            await watcher.close()
        assert "newcomers are turned away" in server.output


async def test_the_last_sockets_are_kept_for_players_who_come_back(tmp_path):
    with Server(tmp_path, time_scale=1000, max_connections=20) as server:
        async with Party(server) as party:
            for _ in range(14):
                await party.guest()
            assert (await Guest(party.code).connect(server))["code"] == "server_busy"
            await party.guest(token=party.phones[0].token)


async def test_one_long_stall_is_no_overload_and_a_lasting_one_ends():
    overload = Overload(Settings(max_lag_seconds=0.1), Quota(10, "full"))
    watching = asyncio.create_task(overload.watch())
    await asyncio.sleep(0)
    stalls = 0
    while overload.lag <= 0.1:
        overload.check_for_a_newcomer()
        time.sleep(0.4)
        await asyncio.sleep(0.01)
        stalls += 1
    assert stalls > 1
    with pytest.raises(RefusalError, match="very busy"):
        overload.check_for_a_newcomer()
    await eventually(lambda: overload.lag <= 0.1)
    overload.check_for_a_newcomer()
    watching.cancel()
