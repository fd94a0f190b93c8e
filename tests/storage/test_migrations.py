import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.storage import StorageError, migrations, open_store
from tests.support.databases import sql


async def open_and_close(database):
    await (await open_store(database)).close()


def version(database):
    query = "SELECT max(number) FROM migrations" if "://" in database else "PRAGMA user_version"
    return sql(database, query)[0][0]


def add_a_migration(monkeypatch, script):
    released = migrations.pending

    def pending(dialect, done):
        scripts = released(dialect, 0)
        return [one for one in [*scripts, (len(scripts) + 1, script)] if one[0] > done]

    monkeypatch.setattr(migrations, "pending", pending)


@pytest.mark.parametrize("dialect", ["sqlite", "postgres"])
def test_migrations_are_numbered_from_one_without_gaps(dialect):
    numbers = [number for number, _ in migrations.pending(dialect, 0)]
    assert numbers == list(range(1, len(numbers) + 1))
    assert migrations.pending(dialect, numbers[-1]) == []


def test_nodes_that_start_together_all_start(database):
    with ThreadPoolExecutor(6) as nodes:
        list(nodes.map(lambda _: asyncio.run(open_and_close(database)), range(6)))
    assert sql(database, "SELECT count(*) FROM rooms") == [(0,)]


async def test_a_later_migration_keeps_the_rooms(database, monkeypatch):
    store = await open_store(database)
    await store.create("BCDF", TABLE_LOG.entry("r1", 1, []))
    await store.close()
    before = version(database)

    add_a_migration(monkeypatch, "ALTER TABLE rooms ADD COLUMN note text;\n")
    await open_and_close(database)
    await open_and_close(database)
    assert version(database) == before + 1
    assert sql(database, "SELECT id, code, note FROM rooms") == [("r1", "BCDF", None)]


async def test_a_migration_that_fails_half_way_leaves_nothing(database, monkeypatch):
    await open_and_close(database)
    before = version(database)
    add_a_migration(monkeypatch, "DROP TABLE entries;\nNONSENSE;\n")

    with pytest.raises(StorageError, match="syntax"):
        await open_store(database)
    assert version(database) == before
    assert sql(database, "SELECT count(*) FROM entries") == [(0,)]


async def test_a_database_from_a_newer_release_is_refused_untouched(database):
    await open_and_close(database)
    in_a_file = "://" not in database
    sql(database, "PRAGMA user_version = 99" if in_a_file else "INSERT INTO migrations VALUES (99)")
    before = in_a_file and Path(database).read_bytes()

    with pytest.raises(StorageError, match="newer release"):
        await open_store(database)
    assert version(database) == 99
    assert before == (in_a_file and Path(database).read_bytes())


async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    theirs, text = tmp_path / "theirs.db", tmp_path / "letter.txt"
    sql(str(theirs), "CREATE TABLE recipes (name)")
    text.write_text("Dear Ana, this is not a database. " * 10)

    for path, reason in [(theirs, "another program"), (text, "not a database")]:
        before = path.read_bytes()
        with pytest.raises(StorageError, match=reason):
            await open_store(str(path))
        assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
async def test_a_new_file_and_its_folders_are_made_for_their_owner_alone(tmp_path):
    path = tmp_path / "new" / "folder" / "rooms.db"
    await open_and_close(str(path))
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.postgres
async def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(StorageError, match="UTF8"):
        await open_store(postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"))
