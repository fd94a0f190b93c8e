"""A table that plays on while the server is tried. It has a process of its own, so that making and
reading large messages cannot delay its clock."""

import asyncio
import multiprocessing
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from time import perf_counter
from types import SimpleNamespace
from typing import Any, NamedTuple

import psutil

from tests.support.sockets import Party

_SAMPLE_SECONDS = 0.05


class Stall(NamedTuple):
    """The worst that the other table saw during one case."""

    seconds: float = 0
    """The longest time between two of the table's updates."""
    cpu_seconds: float = 0
    """The most that the server's own process worked between two of them."""
    memory: float = 0
    """The most bytes that the server and its workers held together."""


class OtherTable:
    """A table of one person, who moves at once, and three hard bots."""

    def __init__(self, url: str, server_pid: int) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(
            target=_run, args=(url, server_pid, theirs), daemon=True
        )
        self._process.start()
        theirs.close()
        self.worst()

    def worst(self) -> Stall:
        """Since it was last asked, counting a wait that has not ended."""
        self._pipe.send(None)
        stall: Stall = self._pipe.recv()
        return stall

    def close(self) -> None:
        self._process.kill()
        self._process.join()


class _Meter:
    """Measures the waits between the table's updates, and the server's memory."""

    def __init__(self, server_pid: int) -> None:
        self._server = psutil.Process(server_pid)
        self._worst = Stall()
        self.restart()

    def restart(self) -> None:
        self._since, self._cpu_since = perf_counter(), sum(self._server.cpu_times()[:2])

    def note(self, memory: int = 0) -> None:
        cpu = sum(self._server.cpu_times()[:2]) - self._cpu_since
        self._worst = Stall(*map(max, self._worst, (perf_counter() - self._since, cpu, memory)))

    async def report_to(self, pipe: Connection) -> None:
        family = [self._server]
        for sample in count():
            with suppress(psutil.Error):
                if sample % 20 == 0:  # Finding them reads every process on the machine.
                    family[1:] = await asyncio.to_thread(self._server.children)
                self.note(sum(process.memory_info().rss for process in family))
            if pipe.poll():
                pipe.recv()
                pipe.send(self._worst)
                self._worst = Stall()
            await asyncio.sleep(_SAMPLE_SECONDS)


def _run(url: str, server_pid: int, pipe: Connection) -> None:
    asyncio.run(_play(SimpleNamespace(url=url), server_pid, pipe))


async def _play(server: Any, server_pid: int, pipe: Connection) -> None:
    async with Party(server, phones=1, start=False) as party:
        (phone,) = party.phones
        for seat in (1, 2, 3):
            await party.tv.must("set_level", seat=seat, level="hard")
        await party.tv.must("start")
        await party.play(moves=5)  # The bots' weights are loaded.
        meter = _Meter(server_pid)
        reporting = asyncio.create_task(meter.report_to(pipe))
        with suppress(OSError):  # Once the server is gone, the wait only grows.
            while True:
                seen = phone.update
                if phone.table["phase"] == "game-over":
                    await phone.do("rematch")
                elif phone.offered:
                    await phone.act()
                await phone.until(lambda seen=seen: phone.update is not seen)
                meter.note()
                meter.restart()
                for guest in party.everyone:
                    guest.frames.clear()
        await reporting
