import json

import pytest
from starlette.requests import HTTPConnection

from euchre.refusals import RefusalError
from euchre.server.limits import token_bucket
from euchre.server.limits.by_address import RateLimit, address_of
from euchre.server.limits.token_bucket import TokenBucket
from tests.support.entrants import ServedTournament
from tests.support.server import Server
from tests.support.sockets import Guest, Party, eventually, http, make_room, metric, open_socket


def via_proxy(address):
    return {"additional_headers": {"x-forwarded-for": address}}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Behind a proxy, so that each test can come from an address of its own."""
    settings = {
        "trusted_proxies": "127.0.0.1",
        "rooms_per_hour": 5,
        "wrong_codes_per_hour": 2,
        "max_connections_per_address": 7,
        "max_viewers": 4,
        "max_log_entries": 6,
        "messages_per_minute": 10,
    }
    with Server(tmp_path_factory.mktemp("strict"), time_scale=1000, **settings) as server:
        yield server
    assert "Traceback" not in server.output


def room_from(server, address):
    return make_room(server, headers={"x-forwarded-for": address})


async def test_the_default_limits_let_fifty_guests_behind_one_address_in(tmp_path):
    defaults = dict.fromkeys(["messages_per_minute", "solo_per_minute", "rooms_per_hour"], "")
    with Server(tmp_path, **defaults) as server:
        assert all(make_room(server).status_code == 200 for _ in range(50))
        async with Party(server, phones=0, start=False) as party:
            for number in range(50):
                assert (await Guest("AEIO").connect(server))["code"] == "no_such_room"
                asleep = await party.guest()
                await asleep.must("join", name=f"Guest {number}")
                asleep.socket.transport.pause_reading()
                (await party.guest(token=asleep.token)).socket.transport.pause_reading()
            for guest in party.everyone:
                guest.socket.transport.abort()


def test_making_rooms_is_limited_for_each_address(strict):
    replies = [room_from(strict, "192.0.2.1") for _ in range(6)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429]
    assert replies[-1].json()["code"] == "too_fast"
    assert room_from(strict, "192.0.2.2").status_code == 200
    assert room_from(strict, "192.0.2.9, 192.0.2.1").status_code == 429


async def test_guessing_codes_stops_paying_but_locks_no_player_out(strict):
    room, guesser = room_from(strict, "192.0.2.3").json(), via_proxy("192.0.2.3")
    answers = [await Guest(code).connect(strict, guesser) for code in ["AEIO"] * 3 + [room["code"]]]
    assert [answer["code"] for answer in answers] == ["no_such_room"] * 2 + ["too_fast"] * 2

    for options, known in [(guesser, {"room": room["id"]}), (via_proxy("192.0.2.4"), {})]:
        guest = Guest(room["code"])
        assert (await guest.connect(strict, options, **known))["type"] == "welcome"
        await guest.close()


async def test_an_address_may_hold_only_so_many_sockets(strict):
    code, home = room_from(strict, "192.0.2.5").json()["code"], via_proxy("192.0.2.5")
    sockets = [await open_socket(strict, **home) for _ in range(7)]
    assert (await Guest(code).connect(strict, home))["code"] == "server_busy"
    for socket in sockets:
        await socket.close()
    await eventually(lambda: metric(strict, "euchre_sockets") == 0)
    assert (await Guest("AEIO").connect(strict, home))["code"] == "no_such_room"


async def test_a_crowded_room_turns_away_strangers_but_not_its_players(strict):
    async with Party(strict, phones=2, start=False) as party:
        await party.guest()
        assert (await Guest(party.code).connect(strict))["code"] == "room_full"
        assert (await party.guest(token=party.phones[0].token)).you["seat"] == 0


async def test_a_room_whose_log_is_full_says_so(strict):
    async with Party(strict, phones=0, start=False) as party:
        replies = [await party.tv.do("shuffle") for _ in range(6)]
    assert [reply.get("code") for reply in replies] == [None] * 5 + ["room_full"]


async def test_a_game_that_has_started_finishes_past_the_logs_limit(tmp_path):
    with Server(tmp_path, max_log_entries=20, time_scale=0.001) as server:
        async with Party(server, phones=1) as party:
            await party.play()
            assert party.tv.table["phase"] == "game-over"
            assert party.tv.update["seq"] > 20
            assert "had all its games" in (await party.tv.do("rematch"))["message"]


@pytest.mark.parametrize("browsers", [1, 30])
async def test_one_guest_cannot_spend_the_log_that_the_others_need(tmp_path, browsers):
    with Server(tmp_path, max_log_entries=200, time_scale=1000) as server:
        async with Party(server, phones=4, start=False) as party:
            for browser in range(browsers):
                pest = await party.guest()
                for attempt in range(300 // browsers):
                    reply = await pest.do("join", name=f"Pest {browser} {attempt}")
            assert reply["code"] == "too_fast"
            await party.tv.must("shuffle")
            await party.phones[0].must("start")


async def test_too_many_messages_are_refused_and_a_flood_is_cut_off(strict):
    async with Party(strict, phones=0, start=False) as party:
        tv, codes = party.tv, []
        with pytest.raises(ConnectionError):
            for _ in range(200):
                codes.append((await tv.do("answer", request=9, approve=True))["code"])
    assert codes[:10] == ["stale"] * 10
    assert "too_fast" in codes


async def test_a_huge_frame_ends_the_socket_unread(strict):
    async with Party(strict, phones=0, start=False) as party:
        with pytest.raises(ConnectionError):
            await party.tv.ask("x" * 70_000)
        assert party.tv.socket.close_code in (1009, 1006)


async def test_without_a_trusted_proxy_forwarded_addresses_buy_nothing(tmp_path):
    settings = {"rooms_per_hour": 1, "solo_per_minute": 1, "hellos_per_minute": 1}
    with Server(tmp_path, hello_seconds=2, **settings) as server:
        assert [room_from(server, f"192.0.2.{n}").status_code for n in (1, 2)] == [200, 429]
        with http(server) as client:
            assert [client.post("/api/solo", json={}).status_code for _ in "12"] == [200, 429]
        async with open_socket(server, **via_proxy("192.0.2.1")) as mute:
            assert "No hello" in json.loads(await mute.recv())["message"]
        assert (await Guest("AEIO").connect(server, via_proxy("192.0.2.2")))["code"] == "too_fast"

        server.restart(max_connections=1, hello_seconds=600)
        async with open_socket(server):
            assert "server is full" in (await Guest("AEIO").connect(server))["message"]


def test_a_bucket_refills_evenly_up_to_its_size(monkeypatch):
    def taken_at(now):
        monkeypatch.setattr(token_bucket, "monotonic", lambda: now)
        return sum(bucket.take() for _ in range(20))

    bucket = TokenBucket(6, 60)
    assert [taken_at(now) for now in (100, 105, 110, 140, 10_000)] == [6, 0, 1, 3, 6]


def test_only_rested_addresses_are_forgotten(monkeypatch):
    limit = RateLimit(1, 60, "Wait.")
    for now, address in [(100, "early"), (150, "late")]:
        monkeypatch.setattr(token_bucket, "monotonic", lambda now=now: now)
        limit.charge(address)
    monkeypatch.setattr(token_bucket, "monotonic", lambda: 170)
    limit.forget_full()
    limit.charge("early")
    with pytest.raises(RefusalError, match="Wait"):
        limit.charge("late")


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_one_household_is_one_address(first, second, same):
    def address(host):
        return address_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert (address(first) == address(second)) == same


async def test_a_tournaments_entrants_leave_room_for_other_viewers(tmp_path):
    with Server(tmp_path, max_viewers=5) as server:
        async with ServedTournament(server, phones=4) as played:
            assert (await played.guest("screen")).update
