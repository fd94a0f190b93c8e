"""Every message of a socket, and every way to make a room, sent whole or altered in mid-play.

The messages are drawn from the types that declare them, so a new command is tried at once.
"""

import itertools
from collections import Counter
from enum import Enum
from random import Random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from euchre.refusals import RefusalCode
from euchre.table import ClientMessage, NewRoom
from euchre.tournament.messages import NewTournament, TournamentMessage
from tests.support.altering import TIMES, altered, as_bytes, assert_names_a_cause
from tests.support.entrants import ServedTournament
from tests.support.server import Server
from tests.support.sockets import NAMES, Guest, Party, http, new_token

_ids = itertools.count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    roomy = dict.fromkeys(("hellos_per_minute", "wrong_codes_per_hour"), 10**6)
    with Server(tmp_path_factory.mktemp("altered"), time_scale=0.001, **roomy) as server:
        yield server
    assert "Traceback" not in server.output, server.output


def drawn(shape, rng, known, name=""):
    """A value of this shape. `known` has, by the name of a field, values that make sense now."""
    origin, arguments = get_origin(shape), get_args(shape)
    if known.get(name) and not is_typeddict(shape):
        return rng.choice(known[name])
    if origin is Literal:
        return rng.choice(arguments)
    if origin in (Union, UnionType):
        commands = [get_type_hints(one).get("command") for one in arguments if is_typeddict(one)]
        weights = [len(get_args(one)) or 1 for one in commands] if any(commands) else None
        return drawn(rng.choices(arguments, weights)[0], rng, known)
    if origin is list:
        return [drawn(arguments[0], rng, known) for _ in range(4 if name == "loners" else 2)]
    if is_typeddict(shape):
        chance = 0.05 if name == "options" else 0.5
        return {
            key: drawn(hint, rng, known, key)
            for key, hint in get_type_hints(shape).items()
            if key in shape.__required_keys__ or rng.random() < chance
        }
    if issubclass(shape, Enum):
        return rng.choice(list(shape)).value
    plain = {bool: (True, False), int: (0, 0, 1, 1, 2, 3, 4, 6), str: NAMES, NoneType: (None,)}
    return rng.choice(plain[shape])


def check(reply, outcomes):
    outcomes[reply["type"]] += 1
    if reply["type"] == "refused":
        assert reply["code"] in get_args(RefusalCode) and reply["code"] != "room_damaged"
        assert_names_a_cause(reply["message"])


def what_makes_sense(guest):
    known = {"tournament": [guest.code], "host_key": ["BCDFG" * 4]}
    if "overview" in guest.update:
        known |= {"round": [guest.overview["round_id"]], "game": [guest.entry["game"] or "last"]}
    if "table" in guest.update or guest.game:
        known |= {"step": [guest.table["step"]], "action": guest.offered}
    return known


async def reply_to(guest, message):
    guest.replies.clear()
    await guest.socket.send(as_bytes(message))
    await guest.until(lambda: guest.replies)
    (reply,) = guest.replies.values()
    return reply


async def try_messages(room, shape, rng, outcomes):
    deleting = []
    for _ in range(300):
        guest = rng.choice([room.everyone[0], rng.choice(room.everyone)])
        message = drawn(shape, rng, what_makes_sense(guest)) | {"id": f"a{next(_ids)}"}
        sent = altered(message, rng) if rng.random() < 0.5 else message
        if message["type"] == "delete":  # It may end the trial, so it goes last.
            deleting.append((guest, sent))
        else:
            check(await reply_to(guest, sent), outcomes)
    for guest, sent in deleting:
        check(reply := await reply_to(guest, sent), outcomes)
        if reply["type"] == "done":
            break


@pytest.mark.parametrize("seed", range(2 * TIMES))
async def test_at_a_table(server, seed):
    outcomes = Counter()
    async with Party(server, phones=3, start=seed % 2) as party:
        await party.guest()
        await party.guest(role="screen")
        await try_messages(party, ClientMessage, Random(seed), outcomes)
    assert outcomes["done"] > 5 and outcomes["refused"] > 20


@pytest.mark.parametrize("seed", range(2 * TIMES))
async def test_in_a_tournament(server, seed):
    outcomes, rng = Counter(), Random(seed)
    setup = drawn(NewTournament, rng, {})["setup"] | {"rounds": 3, "options": {"hands": 4}}
    setup |= {"on_phones": seed % 2 == 0, "locked": False}
    async with ServedTournament(server, phones=6, **setup) as tournament:
        await tournament.start_round()
        await tournament.guest()
        await tournament.guest(role="screen")
        await try_messages(tournament, TournamentMessage, rng, outcomes)
    assert outcomes["done"] > 5 and outcomes["refused"] > 20


async def test_hellos(server):
    outcomes, rng = Counter(), Random(0)
    async with Party(server, phones=0, start=False) as party:
        for _ in range(100 * TIMES):
            guest = Guest(party.code)
            hello = altered(guest.hello(room=party.room["id"]), rng)
            guest.hello = lambda hello=hello: as_bytes(hello)
            check(await guest.connect(server), outcomes)
            await guest.close()
    assert set(outcomes) == {"welcome", "refused"}


@pytest.mark.parametrize(
    ("route", "shape"), [("/api/rooms", NewRoom), ("/api/tournaments", NewTournament)]
)
def test_making_a_room(server, route, shape):
    outcomes, rng = Counter(), Random(route)
    with http(server) as client:
        for _ in range(100 * TIMES):
            body = altered(drawn(shape, rng, {"token": [new_token()]}), rng)
            response = client.post(route, content=as_bytes(body))
            assert response.status_code in (200, 400, 413), body
            check({"type": "made"} | response.json(), outcomes)
    assert set(outcomes) == {"made", "refused"}


def test_addresses_and_headers(server):
    rng, statuses = Random(0), Counter()
    paths = ["/j/BCDF?room=0123", "/tv/BCDF", "/icons/link-preview.png", "/api/rooms", "/"]
    headers = {
        "host": "[2001:db8::1]:8000",
        "origin": "http://euchre.test:80",
        "accept-encoding": "gzip;q=0.5, br",
        "range": "bytes=0-5",
        "if-none-match": 'W/"1"',
        "x-forwarded-for": "192.0.2.1",
    }

    def changed(text, pieces):
        at = rng.randrange(1, len(text) + 1)
        return (text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]).strip()

    in_a_path = ["", "%00", "%ff", "%ED%A0%80", "%0A", "%2e%2e/", "%5C", "a" * 300, "/"]
    in_a_header = ["", "[", "]", ":", "%", ".", "-", ",", "@", "9" * 5000, "\xff"]
    with http(server) as client:
        for _ in range(200 * TIMES):
            name, path = rng.choice(list(headers)), changed(rng.choice(paths), in_a_path)
            sent = {name: changed(headers[name], in_a_header).encode("latin-1")}
            post = {"content": as_bytes({"token": new_token(), "role": "phone"})}
            method, body = ("POST", post) if path == "/api/rooms" else ("GET", {})
            response = client.request(method, server.url + path, headers=sent, **body)
            assert response.status_code < 500, (path, sent)
            statuses[response.status_code] += 1
    assert {200, 404} <= set(statuses)
