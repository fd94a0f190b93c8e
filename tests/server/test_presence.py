import asyncio

from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.server.rooms.registry import RoomRegistry
from euchre.server.rooms.timer import Timer
from euchre.server.settings import Settings
from euchre.storage import open_store
from euchre.table import Due
from euchre.viewer import Viewer
from tests.support.databases import logged_events
from tests.support.server import Server
from tests.support.sockets import Guest, Party, eventually, metric


async def test_a_phone_that_wakes_has_its_seat_and_its_old_socket_changes_nothing(slow_server):
    async with Party(slow_server) as party:
        asleep = await party.mover()
        await party.tv.settle()
        seen, sockets = len(party.tv.frames), metric(slow_server, "euchre_sockets")

        awake = await party.guest(token=asleep.token)
        assert awake.update == asleep.update
        await asleep.close()
        await eventually(lambda: metric(slow_server, "euchre_sockets") <= sockets)
        await party.tv.settle()
        assert party.tv.frames[seen:] == ['{"type":"pong"}']
        assert (await awake.act())["type"] == "done"


async def test_a_dropped_player_is_away_at_once_but_held_through_the_grace(slow_server):
    async with Party(slow_server) as party:
        seq = party.tv.update["seq"]
        await party.phones[2].close()
        await party.tv.until(lambda: party.tv.table["seats"][2]["away"])
        assert party.tv.update["seq"] == seq
        assert (await party.tv.do("stand_in", seat=2))["code"] == "not_now"


async def test_after_the_grace_a_bot_may_stand_in_until_the_owner_returns(server):
    async with Party(server) as party:
        mover = await party.mover()
        seat = (mover.you["seat"] + 1) % 4
        await party.phones[seat].close()
        await party.tv.until(lambda: party.tv.table["seats"][seat]["replaceable"])
        assert not party.tv.table["seats"][seat]["stand_in"]

        await party.tv.must("stand_in", seat=seat)
        step = mover.table["step"]
        await mover.act("pass")
        await party.tv.until(lambda: party.tv.table["step"] >= step + 2)
        await party.phones[seat].connect(server)
        await party.phones[seat].must("take_back")
        assert not party.phones[seat].table["seats"][seat]["stand_in"]


async def test_a_request_for_a_seat_ends_for_good_when_its_owner_reconnects(slow_server):
    async with Party(slow_server) as party:
        owner = party.phones[1]
        await owner.close()
        await party.tv.until(lambda: party.tv.table["seats"][1]["away"])
        asker = await party.guest()
        await asker.must("join", name=owner.you["name"])
        request = asker.you["request"]
        await owner.connect(slow_server)
        await owner.close()
        await party.tv.settle()
        assert (await party.tv.do("answer", request=request, approve=True))["code"] == "stale"


async def test_one_token_cannot_approve_its_own_screen(slow_server):
    async with Party(slow_server) as party:
        screen = Guest(party.code, "screen", party.phones[0].token)
        await screen.connect(slow_server)
        await screen.must("ask_for_control")
        answer = {"request": screen.you["request"], "approve": True}
        assert (await party.phones[0].do("answer", **answer))["code"] == "not_allowed"
        await party.phones[1].must("answer", **answer)
        await screen.close()


async def test_a_viewer_who_comes_late_in_a_timed_turn_is_told_the_time_that_is_left(slow_server):
    async with Party(slow_server) as party:
        assert party.tv.table["ms_left"] is None
        await party.tv.must("configure", clock=30)
        at_first = party.tv.table["ms_left"]
        await asyncio.sleep(0.05)
        assert 0 < (await party.guest()).table["ms_left"] < at_first


async def test_an_empty_room_stands_still_leaves_memory_and_comes_back(tmp_path):
    with Server(tmp_path, time_scale=0.05, unload_seconds=0.2) as server:
        async with Party(server, phones=0) as party:
            await party.tv.until(lambda: party.tv.table["step"] > 2)
        await eventually(lambda: metric(server, "euchre_rooms") == 0)
        logged = logged_events(server.database, party.room["id"])
        await asyncio.sleep(0.3)
        assert logged_events(server.database, party.room["id"]) == logged

        await party.tv.connect(server)
        await party.tv.until(lambda: party.tv.update["seq"] > len(logged))
        await party.tv.close()

        server.restart(expire_days=1e-9)
        await eventually(lambda: "rooms have expired" in server.output)
        assert (await Guest(party.code).connect(server))["code"] == "no_such_room"


async def opened(rooms):
    room_id, code = await rooms.create(TABLE_LOG, [], "127.0.0.1")
    room = await rooms.open(room_id)
    room.code = code
    return room


async def test_a_room_that_expires_is_closed_even_while_it_is_loaded(tmp_path):
    store = await open_store(str(tmp_path / "rooms.db"))
    rooms = RoomRegistry(store, Settings(expire_unused_days=1e-12))
    unused, used = [await opened(rooms) for _ in range(2)]
    await used.do(Viewer("phone"), "127.0.0.1", {"type": "join", "name": "Ana"}, "mark")
    await rooms.expire()
    assert (unused.id in rooms.loaded, used.id in rooms.loaded) == (False, True)
    await store.close()


async def test_the_same_wait_keeps_its_timer_and_another_replaces_it():
    rung = []

    async def ring(due):
        rung.append(due.step)

    timer = Timer(1, ring)
    timer.set(Due("sweep", 0, step=1))
    timer.set(Due("sweep", 20, step=2))
    while not rung:
        timer.set(Due("sweep", 20, step=2))
        await asyncio.sleep(0)
    timer.set(Due("sweep", 0, step=3))
    timer.set(None)
    await asyncio.sleep(0.03)
    assert rung == [2]


async def test_a_timer_acts_when_its_latest_wait_is_over_whether_that_is_sooner_or_later():
    acted = asyncio.Queue()

    async def act(due):
        acted.put_nowait(due.step)

    timer = Timer(1, act)
    timer.set(Due("stall", 3_600_000, step=1))
    timer.set(Due("sweep", 0, step=2))
    assert await asyncio.wait_for(acted.get(), 60) == 2

    timer.set(Due("sweep", 0, step=3))
    timer.set(Due("stall", 3_600_000, step=4))
    await asyncio.sleep(0.03)
    assert acted.empty()

    timer.set(None)
    timer.set(Due("sweep", 0, step=5))
    timer.set(Due("sweep", 20, step=6))
    assert await asyncio.wait_for(acted.get(), 60) == 6
