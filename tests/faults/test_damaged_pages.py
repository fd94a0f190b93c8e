"""One page of a SQLite file turns to zeros."""

import asyncio
from contextlib import suppress

import pytest

from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.storage import DamagedLogError, open_store
from tests.support.databases import sql
from tests.support.server import Server
from tests.support.sockets import Guest, eventually, make_room, status

PAGE_BYTES = 4096
INNER_PAGES = (2, 5)
"""The first byte of a page that only points to others, in SQLite's file format."""
CODES = ["BCDF", "GHJK", "LMNP", "RSTV"]
OLD, HEALTHY, VICTIM = CODES[0], CODES[1], CODES[3]


def entry(code, seq):
    """Long enough that each room has pages of its own, in the table and in its index."""
    return TABLE_LOG.entry(f"room-{code}", seq, [], f"{code} {seq:03} {'.' * 200}")


@pytest.fixture
async def path(tmp_path):
    store = await open_store(str(tmp_path / "rooms.db"))
    for code in CODES:
        await store.create(code, entry(code, 1))
        assert all(await asyncio.gather(*(store.append(entry(code, n)) for n in range(2, 81))))
    await store.close()
    sql(str(tmp_path / "rooms.db"), "UPDATE entries SET written_at = 0 WHERE room = 'room-BCDF'")
    sql(str(tmp_path / "rooms.db"), "VACUUM")
    return tmp_path / "rooms.db"


def pages_of(path):
    data = path.read_bytes()
    return [data[start : start + PAGE_BYTES] for start in range(0, len(data), PAGE_BYTES)]


def zero(path, pages, number):
    path.write_bytes(b"".join([*pages[:number], bytes(PAGE_BYTES), *pages[number + 1 :]]))


@pytest.mark.parametrize("in_the_table", [True, False], ids=["table", "index"])
async def test_only_the_room_on_that_page_is_damaged_and_others_still_expire(path, in_the_table):
    pages, last = pages_of(path), f"{VICTIM} 080".encode()
    (number,) = (
        n for n, page in enumerate(pages) if last in page and (b"[]" in page) == in_the_table
    )
    zero(path, pages, number)

    with Server(path.parent, expire_days=30) as server:
        await eventually(lambda: "rooms have expired" in server.output)
        assert (await Guest(OLD).connect(server))["code"] == "no_such_room"

        victim = Guest(VICTIM)
        if not in_the_table:
            await victim.connect(server)
            # A command's mark is a hash, and one that sorts last needs the last page.
            for tap in range(100):
                if (reply := await victim.do("shuffle", f"tap {tap}"))["code"] == "room_damaged":
                    break
            assert reply["code"] == "room_damaged"
        assert (await victim.connect(server))["code"] == "room_damaged"
        assert f"room room-{VICTIM} is damaged" in server.output

        guest = Guest(HEALTHY)
        await guest.connect(server)
        await guest.must("join", name="Ana")
        await guest.close()
        assert status(server, "/readyz") == make_room(server).status_code == 200
    assert "Traceback" not in server.output


async def test_whichever_page_it_is_no_write_is_claimed_falsely_or_fails_its_whole_group(path):
    pages, refused = pages_of(path), []
    roots = {page - 1 for (page,) in sql(str(path), "SELECT rootpage FROM sqlite_schema")}
    for number in range(1, len(pages), 2):
        zero(path, pages, number)
        store = await open_store(str(path))
        group = [entry(code, 81) for code in CODES]
        written = await asyncio.gather(*map(store.append, group))
        for one, was_written in zip(group, written, strict=True):
            if was_written:
                assert await store.has_command(one.room, one.command)
            else:
                with pytest.raises(DamagedLogError):
                    await store.read(one.room, after=0)
        refused.append(written.count(False))
        is_above_the_leaves = number in roots or pages[number][0] in INNER_PAGES
        assert any(written) or is_above_the_leaves, "no leaf is needed by every room"
        with suppress(DamagedLogError):
            await store.rooms("")
        await store.close()
    assert {0, 1} <= set(refused)
