"""Long work is done outside the server's own process, and holds its share of memory meanwhile."""

import asyncio
import json
import sys
from contextlib import contextmanager

import psutil
import pytest

from euchre.server.api.saves import MAX_SHORT_BYTES
from tests.support.entrants import Hall
from tests.support.nights import SETUP
from tests.support.server import Server
from tests.support.sockets import Party, eventually, http
from tests.support.solo import Solo


@contextmanager
def stopped(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@pytest.mark.skipif(sys.platform == "win32", reason="stops a process by signal")
async def test_nights_long_saves_and_papers_wait_for_a_worker_while_a_table_plays(tmp_path):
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
        assert post("scorekeeper", begin).json()["type"] == "night"
        children = psutil.Process(server.process.pid).children()
        (worker,) = [one for one in children if "spawn_main" in " ".join(one.cmdline())]

        async with Hall(server, phones=0) as hall, Party(server) as party:
            for work in (
                asyncio.to_thread(lambda: post("solo", look, MAX_SHORT_BYTES + 1).json()),
                hall.host.paper("csv"),
            ):
                with stopped(worker):
                    waiting = asyncio.create_task(work)
                    await party.play(3)
                    assert not waiting.done()
                assert (await waiting)["type"] in ("state", "paper")

        with stopped(worker):
            large = [asyncio.to_thread(post, "scorekeeper", begin, 30_000) for _ in range(2)]
            both = [asyncio.create_task(one) for one in large]
            await eventually(lambda: any(one.done() for one in both))
        assert sorted(reply.status_code for reply in await asyncio.gather(*both)) == [200, 503]
    assert "Traceback" not in server.output
