import asyncio
import sys
from contextlib import closing

import psutil
import pytest

from euchre.server.rooms.log_kinds import TABLE_LOG
from tests.support.databases import connect, sql
from tests.support.players import LiveGames
from tests.support.server import Server
from tests.support.sockets import Party, make_room, status


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of a running process")
async def test_a_full_disk_refuses_moves_until_there_is_space(tmp_path):
    with Server(tmp_path, time_scale=0.002) as server:
        process = psutil.Process(server.process.pid)
        async with LiveGames(server, tables=2) as games:
            await games.go_on(5)
            # The kernel now refuses to write past this offset, which the database has passed.
            unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
            process.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited[1]))
            for party in games.parties:
                reply = await party.tv.do("set_level", seat=3, level="easy")
                assert reply["code"] == "not_saved"

            assert make_room(server).json()["code"] == "not_saved"
            assert (status(server, "/healthz"), status(server, "/readyz")) == (200, 503)
            watcher = await next(iter(games.parties)).guest()
            assert watcher.table["hand"]

            process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
            await games.go_on()
            await games.until(lambda: status(server, "/readyz") == 200)
    assert not games.audit()
    assert sql(server.database, "PRAGMA integrity_check") == [("ok",)]
    assert 1 <= server.output.count("the database failed") < 20


async def test_a_locked_database_refuses_moves_until_it_is_free(tmp_path, database):
    lock = "BEGIN; LOCK entries IN SHARE MODE" if "://" in database else "BEGIN IMMEDIATE"
    with Server(tmp_path, database=database, time_scale=0.002) as server:
        async with LiveGames(server) as games:
            await games.go_on(5)
            with closing(connect(database)) as meddler:
                meddler.execute(lock)
                reply = await next(iter(games.parties)).tv.do("set_level", seat=3, level="easy")
                assert reply["code"] == "not_saved"
            await games.go_on()
    assert not games.audit()
    assert sql(database, "SELECT 1 FROM entries WHERE body LIKE ?", "%levels_set%") == []


NONSENSE = TABLE_LOG.entry("", 0, [{"type": "acted", "action": "JH"}])
DAMAGE = {
    "does not match its checksum": "UPDATE entries SET body = replace(body, 'Ana', 'Ann') WHERE",
    "entry 3 is missing": "DELETE FROM entries WHERE seq = 3 AND",
    "its log is empty": "DELETE FROM entries WHERE",
    "cannot be replayed": f"UPDATE entries SET body = '{NONSENSE.body}', "
    f"checksum = {NONSENSE.checksum} WHERE seq = 3 AND",
}


async def test_a_damaged_log_fails_only_its_own_room(tmp_path, database):
    damage = dict(DAMAGE)
    if "://" not in database:
        damage["entry 4 does not"] = "UPDATE entries SET body = x'ff00fe' WHERE seq = 4 AND"
    with Server(tmp_path, database=database, time_scale=0.01, unload_seconds=0.1) as server:
        async with LiveGames(server, tables=1) as games:
            for reason, statement in damage.items():
                async with Party(server, start=False) as party:
                    sql(database, f"{statement} room = ?", party.room["id"])
                # A room that is just leaving memory is busy.
                while (answer := await party.tv.connect(server)).get("code") in (
                    None,
                    "server_busy",
                ):
                    await party.tv.close()
                    await asyncio.sleep(0.3)  # Until the room has left memory.
                assert answer["code"] == "room_damaged"
                line = server.output.partition(f"room {party.room['id']} is damaged")[2]
                assert reason in line.splitlines()[0]
            await games.go_on(5)
    assert not games.audit()


async def test_a_room_that_a_newer_node_has_written_to_is_busy_not_damaged(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        async with Party(server, phones=0, start=False) as party:
            newer = "SELECT room, 2, 99, body, checksum, NULL, written_at FROM entries"
            sql(database, f"INSERT INTO entries {newer}")
            assert (await party.tv.do("shuffle"))["code"] == "server_busy"
            await party.tv.until(lambda: party.tv.closed)
            assert party.tv.socket.close_code == 1012
            assert (await party.tv.connect(server))["code"] == "server_busy"
    assert f"room {party.room['id']} needs a newer node" in server.output
    assert "damaged" not in server.output


async def test_a_log_that_was_restored_from_a_backup_is_followed(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        async with Party(server, phones=2, start=False) as party:
            sql(database, "DELETE FROM entries WHERE seq = 3")

            tv = party.tv
            with pytest.raises(ConnectionError):
                await tv.do("start", "the tap")
            assert tv.socket.close_code == 1012

            await tv.connect(server)
            assert [seat["kind"] for seat in tv.table["seats"]].count("person") == 1
            assert (await tv.do("start", "the tap"))["type"] == "done"
