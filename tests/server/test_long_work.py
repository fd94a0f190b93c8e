"""Long work is done outside the server's own process, and holds its share of memory meanwhile."""

import asyncio
import json
import sys
from contextlib import contextmanager

import psutil
import pytest

from euchre.notation.egn.terms import MAX_DEALS
from euchre.server.api.stateless import MAX_SHORT_BYTES
from tests.support.entrants import ServedTournament
from tests.support.server import Server
from tests.support.sockets import Party, eventually, http
from tests.support.solo import Solo
from tests.support.tournaments import SETUP


@contextmanager
def stopped(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@pytest.mark.skipif(sys.platform == "win32", reason="stops a process by signal")
async def test_tournaments_long_saves_and_exports_wait_for_a_worker_while_a_table_plays(tmp_path):
    def post(route, body, size=0):
        with http(server) as client:
            return client.post(f"/api/{route}", content=json.dumps(body).ljust(size))

    begin, look = {"type": "begin", "setup": SETUP}, {"type": "look", "save": Solo().save}
    limits = {
        "solo_queue": 4,
        "max_solo_bytes": 10_000,
        "coach_queue": 1,
        "max_coach_bytes": 20_000,
    }
    with Server(tmp_path, **limits) as server:
        assert post("solo", look).json()["type"] == "state"
        assert not psutil.Process(server.process.pid).children()
        assert post("local-tournament", begin).json()["type"] == "local_tournament"
        children = psutil.Process(server.process.pid).children()
        (worker,) = [one for one in children if "spawn_main" in " ".join(one.cmdline())]

        async with ServedTournament(server, phones=0) as tournament, Party(server) as party:
            for work in (
                asyncio.to_thread(lambda: post("solo", look, MAX_SHORT_BYTES + 1).json()),
                tournament.host.export("csv"),
            ):
                with stopped(worker):
                    waiting = asyncio.create_task(work)
                    await party.play(3)
                    assert not waiting.done()
                assert (await waiting)["type"] in ("state", "export")

        with stopped(worker):
            large = [asyncio.to_thread(post, "local-tournament", begin, 30_000) for _ in range(2)]
            both = [asyncio.create_task(one) for one in large]
            await eventually(lambda: any(one.done() for one in both))
        assert sorted(reply.status_code for reply in await asyncio.gather(*both)) == [200, 503]
    assert "Traceback" not in server.output


async def test_a_game_of_more_hands_than_a_record_holds_is_replayed_by_a_worker(tmp_path):
    with Server(tmp_path, time_scale=0) as server:
        async with Party(server, start=False) as party:
            await party.tv.must("configure", options={"stick_the_dealer": False, "target": 1})
            await party.tv.must("start")
            while phone := await party.mover():
                throwing_in = party.tv.table["hand"]["number"] <= MAX_DEALS
                await phone.act(
                    next(one for one in phone.offered if (one == "pass") == throwing_in)
                )
            asked = {"type": "get_record", "id": "last", "game": "last"}
            assert (await party.tv.ask(asked, "last"))["code"] == "not_allowed"
            record = await party.phones[1].ask(asked, "last")
            assert (record["seat"], len(json.loads(record["egn"])["deals"])) == (1, MAX_DEALS)
            assert psutil.Process(server.process.pid).children()
