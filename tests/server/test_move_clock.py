"""A move's clock only ever runs down."""

import asyncio

import pytest

from euchre.server.rooms import timer
from euchre.table import Due
from tests.support.sockets import Party

CLOCK = Due("clock_move", 30_000, step=7)


@pytest.mark.parametrize(
    ("meanwhile", "seconds_left"),
    [
        (Due("bot_move", 850, step=7), 15),
        (Due("clock_move", 60_000, step=7), 15),
        (Due("stall", 45_000, step=7), 20),
        (None, 20),
        (Due("bot_move", 850, step=6), 30),
    ],
    ids=["a stand-in", "a longer clock", "no clock", "an empty room", "another move"],
)
async def test_only_a_new_move_winds_the_clock(monkeypatch, meanwhile, seconds_left):
    now = 0
    monkeypatch.setattr(timer, "monotonic", lambda: now)
    clock = timer.Timer(1, act=None)
    clock.set(CLOCK)
    assert clock.ms_left == 30_000
    now = 10
    clock.set(meanwhile)
    now = 15
    clock.set(CLOCK)
    assert clock.ms_left == seconds_left * 1000
    clock.set(None)


async def test_nothing_that_the_mover_or_the_host_does_gives_time_back(slow_server):
    async with Party(slow_server) as party:
        mover = await party.mover()
        await party.tv.must("configure", clock=30)
        await mover.settle()

        async def stand_in_and_take_back():
            await mover.must("stand_in", seat=mover.you["seat"])
            await mover.must("take_back")

        async def turn_it_off_and_on():
            await party.tv.must("configure", clock=0)
            await party.tv.must("configure", clock=30)

        async def reconnect_to_an_empty_room():
            for guest in (party.tv, *party.phones):
                await guest.close()
            await mover.connect(slow_server)

        for trick in (stand_in_and_take_back, turn_it_off_and_on, reconnect_to_an_empty_room):
            before = mover.table["ms_left"]
            await asyncio.sleep(0.02)
            await trick()
            await mover.settle()
            assert 0 < mover.table["ms_left"] < before, trick.__name__
