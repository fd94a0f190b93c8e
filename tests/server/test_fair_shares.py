"""One client cannot spend what the others need."""

import asyncio
import socket
import sys
from contextlib import ExitStack

import psutil
import pytest

from euchre.refusals import RefusalError
from euchre.server.limits.fair_shares import FairQueue
from tests.support.server import Server
from tests.support.sockets import (
    TODAYS_APP,
    Guest,
    Party,
    eventually,
    http,
    metric,
    open_socket,
    status,
)


def start_upload(server, route, address, sent):
    connection = socket.create_connection(("127.0.0.1", server.port))
    head = f"POST {route} HTTP/1.1\r\nhost: a\r\nx-forwarded-for: {address}\r\n"
    head += "".join(f"{name}: {value}\r\n" for name, value in TODAYS_APP.items())
    connection.sendall(f"{head}content-length: 1000\r\n\r\n{' ' * sent}".encode())
    return connection


def ask(server, route, address):
    with http(server, headers={"x-forwarded-for": address}) as client:
        return client.post(route, content="{}" + " " * 900).status_code


async def test_slow_uploads_hold_no_place_and_large_ones_only_their_senders_share(tmp_path):
    limits = {"coach_queue": 2, "solo_queue": 2, "max_coach_bytes": 1000, "max_solo_bytes": 1000}
    with Server(tmp_path, trusted_proxies="127.0.0.1", **limits) as server, ExitStack() as uploads:
        for route in ("/api/coach", "/api/solo"):
            for _ in range(10):
                uploads.enter_context(start_upload(server, route, "192.0.2.1", sent=1))
            assert ask(server, route, "192.0.2.1") == 200

        for _ in range(5):
            uploads.enter_context(start_upload(server, "/api/coach", "192.0.2.1", sent=990))
        await eventually(lambda: ask(server, "/api/coach", "192.0.2.1") == 503)
        assert ask(server, "/api/coach", "192.0.2.2") == 200

        uploads.close()
        await eventually(lambda: ask(server, "/api/coach", "192.0.2.1") == 200)
    assert "Traceback" not in server.output


async def test_one_address_can_neither_fill_a_queue_nor_make_others_wait_behind_it():
    queue, served, go = FairQueue(workers=1, size=8, when_full="Busy."), [], asyncio.Event()

    async def request(address):
        async with queue.turn(address):
            await go.wait()
            served.append(address)

    requests = [asyncio.create_task(request(one)) for one in ["greedy"] * 20 + ["Ana", "Ben", "Cy"]]
    await asyncio.sleep(0)
    go.set()
    results = await asyncio.gather(*requests, return_exceptions=True)
    assert served == ["greedy", "Ana", "Ben", *["greedy"] * 5]
    assert sum(isinstance(result, RefusalError) for result in results) == 15
    assert queue.places.used == 0


async def test_frames_that_make_no_message_count_as_a_flood_too(tmp_path):
    with Server(tmp_path, messages_per_minute=10, hello_seconds=600) as server:
        masked_ping, unfinished, more = b"\x89\x80abcd", b"\x01\x80abcd", b"\x00\x80abcd"
        for flood in (masked_ping * 100, unfinished + more * 100):
            async with open_socket(server) as connection:
                connection.transport.write(flood)
                await asyncio.wait_for(connection.wait_closed(), 60)

        async with open_socket(server) as connection:
            await connection.send(b"\xff", text=True)
            assert "not JSON" in await connection.recv()
    assert "Traceback" not in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's open files")
async def test_when_open_files_run_short_guests_and_the_log_are_told(tmp_path, monkeypatch):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (50, 80))"
    (tmp_path / "sitecustomize.py").write_text(limit)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(tmp_path) as server:
        assert "allows 80 open files, so this server will take 40 sockets" in server.output
        async with Party(server, phones=0, start=False) as party:
            for _ in range(37):
                await party.guest()
            for _ in range(2):  # The last two sockets are not for newcomers.
                await party.guest(role="screen", token=party.tv.token)
            assert "server is full" in (await Guest(party.code).connect(server))["message"]
            assert metric(server, "euchre_sockets") == 40

            with ExitStack() as idle:
                for _ in range(100):
                    idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                await eventually(lambda: "too many connections in all" in server.output)
                assert status(server, "/healthz") == 200

                process = psutil.Process(server.process.pid)
                process.rlimit(psutil.RLIMIT_NOFILE, (3, 80))
                await eventually(lambda: "too many open files" in server.output)
                await party.tv.must("shuffle")
                process.rlimit(psutil.RLIMIT_NOFILE, (80, 80))
    assert "Traceback" not in server.output
