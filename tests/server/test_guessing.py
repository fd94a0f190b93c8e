"""An hour of guessing codes finds a room less than once in a hundred, and guests still get in."""

import asyncio
from collections import Counter
from itertools import product
from random import Random

import pytest

from euchre.refusals import RefusalError
from euchre.server.limits import token_bucket
from euchre.server.rooms import codes
from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.server.rooms.registry import RoomRegistry
from euchre.server.settings import Settings
from euchre.storage import open_store
from tests.support.databases import age, listeners, sql
from tests.support.server import Server
from tests.support.sockets import Guest, eventually, make_room


def test_there_are_as_many_codes_as_the_limit_counts_on():
    every = ("".join(letters) for letters in product(codes.LETTERS, repeat=4))
    assert sum(not codes._RUDE.search(code) for code in every) >= codes.possible_codes(4)
    rng = Random(1)
    for length in range(5, codes.LONGEST + 1):
        drawn = ("".join(rng.choices(codes.LETTERS, k=length)) for _ in range(5000))
        polite = sum(not codes._RUDE.search(code) for code in drawn) / 5000
        assert polite * len(codes.LETTERS) ** length >= codes.possible_codes(length)


async def guesses_in_an_hour(rooms, length, monkeypatch):
    """How many wrong codes are answered for somebody who guesses whenever they may."""
    answered = 0
    for second in range(0, 3601, 30):
        monkeypatch.setattr(token_bucket, "monotonic", lambda now=10**6 + second: now)
        try:
            while await rooms.look_up("A" * length, None, f"guesser {length}") is None:
                answered += 1
        except RefusalError as refusal:
            assert refusal.code == "too_fast"
    return answered


@pytest.mark.parametrize(("upgraded", "made"), [(0, 9), (0, 300), (300, 20), (1300, 0)])
async def test_the_chance_stays_under_one_in_a_hundred(tmp_path, monkeypatch, upgraded, made):
    """The rooms of an upgraded server all have four letters, however many they are."""
    database, rng = str(tmp_path / "rooms.db"), Random(1)
    store = await open_store(database)
    old = {codes.new_code(rng) for _ in range(upgraded)}
    await asyncio.gather(*(store.create(code, TABLE_LOG.entry(f"r{code}", 1, [])) for code in old))
    rooms = RoomRegistry(store, Settings())
    await rooms.expire()
    await asyncio.gather(*(rooms.create(TABLE_LOG, [], "host") for _ in range(made)))

    in_use = Counter(
        len(code) for (code,) in sql(database, "SELECT code FROM rooms WHERE code <> id")
    )
    assert in_use[4] == min(len(old) or 9, 1036)
    for length, count in in_use.items():
        guesses = await guesses_in_an_hour(rooms, length, monkeypatch)
        assert 0 < guesses * count / codes.possible_codes(length) < 0.01
        assert guesses > 100 or (upgraded and length == 4)
    await store.close()


async def test_a_hundred_guests_on_one_wifi_each_mistype_once_and_all_get_in(tmp_path):
    with Server(tmp_path) as server:
        code = make_room(server).json()["code"]
        guests = [Guest(code) for _ in range(100)]
        mistyped = await asyncio.gather(*(one.connect(server, code="AEIO") for one in guests))
        assert {answer["code"] for answer in mistyped} == {"no_such_room"}
        welcomed = await asyncio.gather(*(one.connect(server) for one in guests))
        assert {answer["type"] for answer in welcomed} == {"welcome"}
        await asyncio.gather(*(one.close() for one in guests))


async def test_knowing_an_id_does_not_allow_more_guesses_at_its_code(tmp_path):
    with Server(tmp_path, wrong_codes_per_hour=2) as server:
        room = make_room(server).json()
        tried = ["AEIO", "AEIO", room["code"]]
        answers = [await Guest(code).connect(server, room=room["id"]) for code in tried]
        assert [answer["code"] for answer in answers] == ["no_such_room"] * 2 + ["too_fast"]


@pytest.mark.postgres
async def test_a_second_node_allows_no_more_guesses(tmp_path, postgres):
    settings = {"database": postgres.new_database(), "wrong_codes_per_hour": 2}
    with Server(tmp_path / "a", **settings) as one, Server(tmp_path / "b", **settings) as other:
        await eventually(lambda: listeners(settings["database"]) == 2)
        right = Guest(make_room(one).json()["code"])
        for _ in range(2):
            assert (await Guest("AEIO").connect(one))["code"] == "no_such_room"
        async with asyncio.timeout(30):
            while (await right.connect(other)).get("code") != "too_fast":
                await right.close()


async def test_after_an_upgrade_a_new_room_takes_no_code_from_a_weekly_game(tmp_path):
    database, rng = str(tmp_path / "rooms.db"), Random(1)
    store = await open_store(database)
    for days in range(1, 21):
        await store.create(codes.new_code(rng), TABLE_LOG.entry(f"r{days}", 1, []))
        await store.append(TABLE_LOG.entry(f"r{days}", 2, []))
        age(database, f"r{days}", days - 0.5)
    _, code = await RoomRegistry(store, Settings()).create(TABLE_LOG, [], "host")
    assert len(code) == 4
    assert {room.id for room in await store.rooms("", 4)} > {f"r{days}" for days in range(1, 9)}
    await store.close()
