"""A log of something other than a table, through three releases of its events."""

import asyncio
from dataclasses import replace

import msgspec
import pytest

from euchre.refusals import RefusalError
from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.server.rooms.room_log import RoomLog
from euchre.storage import LogKind, SnapshotFormat, kind_of, open_store


def upgrade(events, version):
    if version < 2:
        events = [{"points": points} for points in events]
    return [{**event, "side": 0} for event in events]


def add_up(events, score):
    return tuple(
        points + sum(event["points"] for event in events if event["side"] == side)
        for side, points in enumerate(score)
    )


AS_JSON = SnapshotFormat(1, msgspec.json.encode, msgspec.json.Decoder(tuple[int, int]).decode)
THIRD = LogKind("score", 3, upgrade, (0, 0), add_up, AS_JSON)
FIRST, SECOND = replace(THIRD, version=1), replace(THIRD, version=2)


@pytest.fixture
async def store(database):
    opened = await open_store(database)
    yield opened
    await opened.close()


def test_an_id_names_its_kind_and_a_tables_looks_as_it_always_has():
    assert kind_of(THIRD.new_id()) == "score"
    assert kind_of(TABLE_LOG.new_id()) == kind_of("0123456789abcdef") == "table"
    assert TABLE_LOG.new_id().isalnum()


async def test_entries_of_every_version_add_up_and_stay_as_they_were_written(store):
    room = THIRD.new_id()
    written = [FIRST.entry(room, 1, [1, 2]), SECOND.entry(room, 2, [{"points": 4}])]
    assert await store.create("BCDF", written[0])
    assert await store.append(written[1])

    log = RoomLog(store, THIRD, room, 100, pytest.fail)
    assert await log.catch_up()
    assert await log.append([{"points": 2, "side": 1}])
    assert log.state == (7, 2)
    *old, new = await store.read(room, after=0)
    assert (old, new.version) == (written, 3)


@pytest.mark.parametrize("reader", [SECOND, replace(TABLE_LOG, version=3)], ids=["version", "kind"])
async def test_what_only_a_newer_release_knows_is_not_called_damaged(store, reader):
    room, closed = THIRD.new_id(), asyncio.Event()
    await store.create("BCDF", THIRD.entry(room, 1, []))
    with pytest.raises(RefusalError, match="newer") as refusal:
        await RoomLog(store, reader, room, 100, closed.set).catch_up()
    assert refusal.value.code == "server_busy"
    await asyncio.wait_for(closed.wait(), 60)
