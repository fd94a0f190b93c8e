"""The worst that we can make of each message of a socket, within its limits."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.stalls.cases import LIMITS, Answers, burst, compact, worst
from benchmarks.stalls.http_cases import CROWD, long_host
from euchre.names import MAX_NAME_LENGTH
from euchre.table import REMARKS
from euchre.tournament.setup import MAX_PEOPLE, MAX_ROUNDS
from tests.support.entrants import Entrant, ServedTournament
from tests.support.sockets import Guest, Party

_BURST = LIMITS.messages_per_minute
_THROWN_IN = 1000


@worst("table hello", f"{CROWD} at once, each for another long host name")
async def _hellos(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        parties = [
            await stack.enter_async_context(Party(server, phones=0, start=False)) for _ in "abc"
        ]
        # The name goes only into the Host header: the connection is to the server's own port.
        place: Any = {"host": "127.0.0.1", "port": server.port, "proxy": None}
        sockets = [
            await stack.enter_async_context(
                connect(f"ws://{long_host(n)}/ws", max_queue=None, **place)
            )
            for n in range(CROWD)
        ]
        for number, socket in enumerate(sockets):
            await socket.send(compact(Guest(parties[number % 3].code).hello()), text=True)
        return Counter([str(await socket.recv()).split('"')[3] for socket in sockets])


def _burst_case(place: str, message: dict[str, Any]) -> None:
    @worst(f"{place} {message['type']}", "A minute’s allowance at once, from each of ten sockets")
    async def send(server: Any) -> Answers:
        async with (
            Party(server) if place == "table" else ServedTournament(server, phones=4) as room
        ):
            if place == "tournament":
                await room.start_round()
            guests = [*room.everyone, *[await room.guest() for _ in range(5)]]
            answers = await asyncio.gather(*(burst(one, [message] * _BURST) for one in guests))
        return sum(answers, Counter())


for _place in ("table", "tournament"):
    _burst_case(_place, {"type": "ping"})
    _burst_case(_place, {"type": "say", "remark": REMARKS[0]})
_burst_case("tournament", {"type": "get_record", "game": "current"})


@worst("table do", "A full room, in which everybody joins at once")
async def _renames(server: Any) -> Answers:
    async with Party(server) as party:
        guests = [await party.guest() for _ in range(LIMITS.max_viewers - len(party.everyone))]
        bursts = (
            burst(guest, [_do("join", name=_name(number))]) for number, guest in enumerate(guests)
        )
        return sum(await asyncio.gather(*bursts), Counter())


@worst("table get_record", f"Fifty at once, after {_THROWN_IN:,} hands were thrown in")
async def _records(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        party = await _long_game(server, stack)
        return await burst(party.phones[0], [{"type": "get_record", "game": "last"}] * 50)


@worst("table delete", "The room of that game")
async def _delete_room(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        return await _deleted_by((await _long_game(server, stack)).tv)


@worst("tournament do", "A duplicate round begins on the most phones")
async def _round_on_phones(server: Any) -> Answers:
    async with ServedTournament(server, phones=MAX_PEOPLE, duplicate=True) as tournament:
        await tournament.start_round()
        return Counter(dealt=sum(phone.is_at_table for phone in tournament.phones.values()))


@worst("tournament do", "The longest Swiss tournament, then five corrections on the most screens")
async def _corrections(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        host = await _longest_tournament(server, stack)
        for _ in range(LIMITS.max_viewers - 1):
            url = f"ws://127.0.0.1:{server.port}/ws"
            screen = await connect(url, proxy=None, max_size=None, max_queue=None)
            stack.callback(screen.transport.abort)
            await screen.send(compact(Guest(host.code, "screen").hello()), text=True)
            stack.callback(asyncio.create_task(_discard(screen)).cancel)
        return await burst(host, [_score(host, 1, points) for points in range(10, 15)])


@worst("tournament get_export", "Ten of each kind, for the longest tournament")
async def _exports(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        host = await _longest_tournament(server, stack)
        asked = [{"type": "get_export", "kind": kind} for kind in ("csv", "emn", "sheets")]
        return await burst(host, asked * 10)


@worst("tournament delete", "The longest tournament")
async def _delete_tournament(server: Any) -> Answers:
    async with AsyncExitStack() as stack:
        return await _deleted_by(await _longest_tournament(server, stack))


async def _deleted_by(host: Any) -> Answers:
    return Counter([(await host.ask({"type": "delete", "id": "delete"}, "delete"))["type"]])


async def _long_game(server: Any, stack: AsyncExitStack) -> Any:
    """The people of a long game, which is played once for each server."""
    if played := getattr(server, "long_game", None):
        played.tv = Guest(played.code, "screen", played.tv.token)
        await played.tv.connect(server)
        stack.push_async_callback(played.tv.close)
        return played
    party = await stack.enter_async_context(Party(server, start=False))
    await party.tv.must("configure", options={"stick_the_dealer": False, "target": 1})
    await party.tv.must("start")
    while phone := await party.mover():
        throwing_in = party.tv.table["hand"]["number"] <= _THROWN_IN
        await phone.act(next(one for one in phone.offered if (one == "pass") == throwing_in))
    server.long_game = party
    return party


async def _discard(socket: Any) -> None:
    while True:
        await socket.recv(decode=False)


async def _longest_tournament(server: Any, stack: AsyncExitStack) -> Any:
    """Its host's screen. It is played once for each server."""
    if not (played := getattr(server, "longest_tournament", None)):
        setup = {"format": "swiss", "rounds": MAX_ROUNDS, "on_phones": False}
        async with ServedTournament(server, phones=0, **setup) as tournament:
            server.longest_tournament = tournament.host
    host = Entrant(server.longest_tournament.code, "screen", server.longest_tournament.token)
    await host.connect(server, {"max_size": None})
    stack.push_async_callback(host.close)
    if not played:
        for first in range(0, MAX_PEOPLE, 10):
            await host.must("add_people", people=[{"name": _name(first + n)} for n in range(10)])
        for _ in range(MAX_ROUNDS):
            await host.must("start_round", round=host.overview["round_id"])
            await burst(host, [_score(host, n, n % 9) for n in host.overview["still_playing"]])
    return host


def _score(host: Any, table: int, points: int) -> dict[str, Any]:
    score = {"points": [points, 1], "loners": [0] * 4}
    return _do("set_score", round=host.overview["round_id"], table=table, **score)


def _do(kind: str, **fields: object) -> dict[str, Any]:
    return {"type": "do", "command": {"type": kind, **fields}}


def _name(number: int) -> str:
    return f"{number:🂡>{MAX_NAME_LENGTH}}"
