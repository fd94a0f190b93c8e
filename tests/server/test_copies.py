"""The server's copy of a person's history."""

import asyncio
import secrets
from random import Random

import pytest

from euchre.refusals import RefusalError
from euchre.server.limits.by_address import Limits
from euchre.server.limits.disk import DiskBudget
from euchre.server.people.copies import MAX_SYNC_BYTES, Copies, Owner
from euchre.server.people.person import Keys, Person
from euchre.server.settings import Settings
from euchre.storage import StorageError
from euchre.storage.people import Documents
from tests.simulation.database import Database
from tests.simulation.store import SimulatedStore
from tests.simulation.substitutes import substituted
from tests.simulation.world import World
from tests.support.databases import sql
from tests.support.people import Device
from tests.support.server import Server
from tests.support.sockets import eventually, http, make_room

PUBLIC = "https://cards.example.org"


@pytest.fixture(scope="module")
def lasting(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lasting"), public_url=PUBLIC, max_copy_mb=0.5) as server:
        yield server
    assert "Traceback" not in server.output


def bulk(kilobytes):
    """A record that takes about this much once it is compressed."""
    return secrets.token_urlsafe(kilobytes * 1000)


def test_elsewhere_nothing_is_kept_until_the_person_asks(slow_server):
    phone = Device(slow_server)
    assert not phone.sync("a game")["is_on"]
    assert phone.person("switch", on=True)["copy"]["size"] == 0
    phone.sync("Zoë’s game \0 🃏")
    assert phone.records() == ["Zoë’s game \0 🃏"]


def test_nobody_reads_or_changes_anothers_copy(lasting):
    ana, tablet, ben = (Device(lasting) for _ in range(3))
    anas = ana.sync("Ana's game")
    stolen = {"copy": anas["copy"], "drop": anas["added"]}
    assert ben.sync("Ben's game", **stolen)["records"] == []
    ana_key = ana.person()["devices"][0]["id"]
    assert Device(lasting, token=ana_key).records() == []

    secret = ana.offer()
    tablet.link("accept", secret)
    assert tablet.records() == []
    ana.link("approve", secret)
    assert tablet.records() == ["Ana's game"]

    # The first device's token is the one from which the person's key was made.
    tablet.remove(ana)
    assert not ana.sync("what it still holds")["is_on"]
    ana.person("switch", on=True)
    assert ana.records() == []
    ana.sync("another", **stolen)
    ana.person("delete")
    assert (tablet.records(), ben.records()) == (["Ana's game"], ["Ben's game"])


def test_a_link_joins_two_copies_and_doubles_nothing(lasting):
    phone, tablet = Device(lasting), Device(lasting)
    games = [f"game {number:03}" for number in range(450)]
    for device, part in ((phone, games[:100]), (tablet, games[50:250]), (tablet, games[250:])):
        device.sync(*part)
    phone.add(tablet)
    assert phone.records() == tablet.records() == games
    alone = Device(lasting)
    for start in range(0, 450, 150):
        alone.sync(*games[start : start + 150])
    assert phone.person()["copy"]["size"] == alone.person()["copy"]["size"]


def test_a_deleted_copy_is_gone_and_no_device_puts_it_back(lasting):
    phone, tablet, laptop = (Device(lasting) for _ in range(3))
    phone.sync("a game")
    tablet.sync("one that has yet to move")
    phone.add(tablet)
    before = sql(lasting.database, "SELECT count(*) FROM copy_parts")[0][0]

    assert phone.person("delete")["copy"] == {
        "is_on": False,
        "size": 0,
        "quota": 500_000,
        "days_kept": 400,
    }
    assert not tablet.sync("a game")["is_on"]
    laptop.add(phone)
    assert not laptop.sync("a game")["is_on"]
    assert sql(lasting.database, "SELECT count(*) FROM copy_parts") == [(before - 2,)]

    tablet.person("switch", on=True)
    assert phone.records() == []


def test_a_full_copy_refuses_more_and_keeps_what_it_has(lasting):
    phone, kept = Device(lasting), [bulk(200), bulk(200)]
    first = phone.sync(*kept)
    refusal = phone.sync("small", bulk(200))
    assert (refusal["code"], "up to 0.5 MB" in refusal["message"]) == ("too_large", True)
    assert phone.records() == sorted(kept)

    kept[0] = bulk(200)
    phone.sync(kept[0], copy=first["copy"], after=first["after"], drop=first["added"][:1])
    assert phone.records() == sorted(kept)


@pytest.mark.parametrize(
    "changes",
    [{"add": [1]}, {"add": [""] * 201}, {"add": ["x" * MAX_SYNC_BYTES]}, {"token": "short"}],
    ids=["not text", "too many", "too large", "no token"],
)
def test_a_bad_request_is_refused(lasting, changes):
    asked = {"copy": None, "after": 0, "add": [], "drop": [], **changes}
    assert Device(lasting).post("copy", **asked)["code"] == "malformed"


def test_odd_values_are_harmless(lasting):
    phone = Device(lasting)
    copy = phone.sync("a game")["copy"]
    for after in (-(10**30), 10**30):
        assert phone.sync(copy=copy, after=after, drop=["\0", "é"])["records"]
    with http(lasting) as client:
        assert client.post("/api/copy", content=b'{"x":' + b"[" * 500_000).status_code == 400


def test_after_a_restore_from_a_backup_every_device_starts_again(lasting):
    phone = Device(lasting)
    before = phone.sync("in the backup")
    after = phone.sync(copy=before["copy"], after=before["after"] + 5)
    assert after["copy"] != before["copy"]
    assert [record["text"] for record in after["records"]] == ["in the backup"]


async def test_strangers_cannot_fill_the_disk_and_unused_copies_expire(tmp_path, database):
    limits = {"database": database, "public_url": PUBLIC, "stored_mb_per_day": 0.3}
    with Server(tmp_path, **limits) as server:
        unused, used, off, late = (Device(server) for _ in range(4))
        for device in (unused, used, off):
            assert device.sync(bulk(110))["type"] == "synced"
        assert late.sync("a game")["code"] == "too_fast"
        assert make_room(server).status_code == 200
        off.person("switch", on=False)

        sql(database, "UPDATE copies SET used_at = used_at - 401 * 86400")
        assert len(used.records()) == 1
        server.restart(max_database_mb=0.1)
        await eventually(lambda: len(sql(database, "SELECT 1 FROM copy_parts")) == 1)
        assert "no space left" in late.sync("a game")["message"]
        assert (len(unused.records()), len(used.records())) == (0, 1)
        assert not off.person()["copy"]["is_on"]
        assert used.person("delete")["copy"]["size"] == 0


class Unreliable:
    """Many trips to the database go wrong in some way, and nothing crashes."""

    def __init__(self, rng):
        self._rng, self.is_calm = rng, False

    def strike(self, fault, odds=1):
        return not self.is_calm and "crash" not in fault and self._rng.random() < 0.06


@pytest.mark.parametrize("seed", range(25))
def test_devices_that_sync_at_once_with_lost_replies_lose_nothing_and_double_nothing(seed):
    """Three devices on three nodes, which are linked on the way."""
    world, rng, settings = World(seed), Random(seed), Settings()
    loop, database = world.new_loop(), Database(world, on_commit=lambda *_: None)
    faults, nothing = Unreliable(rng), Documents(0, 0, {})
    persons = [Person.using(Keys.of(f"{number}" * 32), nothing) for number in range(3)]
    games = {f"game {number}" for number in range(12)}

    async def device(number):
        store = SimulatedStore(world, database, faults, loop, loop.crash)
        copies = Copies(store.people, settings, Limits(settings), DiskBudget(store, settings))
        held, sent, place = set(), {}, {"copy": None, "after": 0}

        async def sync():
            add = sorted(held - sent.keys())[:3]
            asked = {"token": "", **place, "add": add, "drop": []}
            try:
                reply = await copies.sync(Owner(persons[number], "", True, world.now), asked)
            except (StorageError, RefusalError):
                return False
            if not faults.is_calm and rng.random() < 0.3:
                return False
            if reply["copy"] != place["copy"]:
                sent.clear()
            sent.update(zip(add, reply["added"], strict=True))
            sent.update((record["text"], record["digest"]) for record in reply["records"])
            held.update(sent)
            place.update(copy=reply["copy"], after=reply["after"])
            return not reply["more"] and held == sent.keys()

        for turn, game in enumerate(sorted(games)[number * 3 : number * 3 + 6]):
            held.add(game)
            await sync()
            if (number, turn) == (0, seed % 6):
                persons[:] = [persons[1].joined_by(persons[0]).joined_by(persons[2])] * 3
        for _ in ("sending", "fetching"):
            await asyncio.sleep(100)
            faults.is_calm = True
            while not await sync():
                pass
        return held

    with substituted(world):
        tasks = [loop.create_task(device(number)) for number in range(3)]
        world.run_for(1000)
    assert [task.result() for task in tasks] == [games] * 3
    (copy,) = database.people.copies(keys.phone for keys in (persons[0].keys, *persons[0].merged))
    parts = database.people.parts(copy.owner, 0, 10**6)
    assert (len(parts), sum(part.size for part in parts)) == (len(games), copy.size)
