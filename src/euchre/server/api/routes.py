"""Making a room or a tournament, and the parts of the core that keep nothing on the server."""

import asyncio
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from euchre import solo, tournament
from euchre.server import parsing
from euchre.server.api.coach_pool import is_quick_hint
from euchre.server.encoding import to_json
from euchre.server.limits.by_address import RateLimit, address_of
from euchre.server.monitoring import outages
from euchre.server.network.security import check_origin
from euchre.server.node import Node
from euchre.server.rooms.keys import key_for
from euchre.server.rooms.log_kinds import TABLE_LOG, TOURNAMENT_LOG
from euchre.storage import LogKind, StorageError
from euchre.table import Event, RefusalCode, RefusalError
from euchre.table.messages import NewRoom
from euchre.tournament.messages import NewTournament

_UPLOAD_SECONDS = 60
_STATUS: dict[RefusalCode, int] = {
    "not_allowed": 403,
    "too_fast": 429,
    "server_busy": 503,
    "not_saved": 503,
}


class _TooLargeError(RefusalError):
    def __init__(self, limit: int) -> None:
        super().__init__("malformed", f"That request may have up to {limit:,} bytes.")


async def new_room(request: Request) -> Response:
    asked: NewRoom = await _asking_for_a_room(request, NewRoom)
    hosted: Event = {"type": "hosted", "key": key_for(asked["token"], asked["role"])}
    return await _made(request, TABLE_LOG, [hosted] if asked["role"] == "screen" else [])


async def new_tournament(request: Request) -> Response:
    asked: NewTournament = await _asking_for_a_room(request, NewTournament)
    events = tournament.create(asked["setup"], key_for(asked["token"], "screen"), SystemRandom())
    return await _made(request, TOURNAMENT_LOG, events)


async def _asking_for_a_room(request: Request, shape: object) -> Any:
    node = Node.of(request)
    node.overload.check_for_a_newcomer()
    _admit(request, node.limits.new_rooms)
    body = await _body(request, node.settings.max_message_bytes)
    return parsing.shaped(parsing.read_json(body, node.settings.max_nesting), shape, "body")


async def _made(request: Request, kind: LogKind[Any, Any], events: list[Any]) -> Response:
    node = Node.of(request)
    try:
        room_id, code = await node.rooms.create(kind, events, address_of(request))
    except StorageError as error:
        outages.report(error)
        raise RefusalError(
            "not_saved", "The server could not save a new room. Try again in a moment."
        ) from None
    return _json(to_json(node.invitation(room_id, code, request)))


async def play_solo(request: Request) -> Response:
    node = Node.of(request)
    node.overload.check_for_a_newcomer()  # The page's own Python takes over once it has loaded.
    return await _from_a_save(request, solo.answer, node.settings.max_solo_bytes)


async def keep_score(request: Request) -> Response:
    return await _from_a_save(request, tournament.answer, tournament.MAX_REQUEST_BYTES)


async def _from_a_save(
    request: Request, service: Callable[[object, Random], object], max_bytes: int
) -> Response:
    node = Node.of(request)
    _admit(request, node.limits.solo)
    body = await _body(request, max_bytes)

    def answer() -> bytes:
        return to_json(service(parsing.read_json(body, node.settings.max_nesting), SystemRandom()))

    # On a thread, and one at a time, so that replaying a long save cannot hold up the rooms.
    async with node.limits.solo_queue.turn(address_of(request)):
        return _json(await run_in_threadpool(answer))


async def ask_coach(request: Request) -> Response:
    node = Node.of(request)
    _admit(request, node.limits.coach)
    body = await _body(request, node.settings.max_coach_bytes)
    if is_quick_hint(body, node.settings.max_nesting):
        async with node.limits.hint_queue.turn(address_of(request)):
            return _json(await node.coach.quick_hint(body))
    async with node.limits.coach_queue.turn(address_of(request)):
        if await request.is_disconnected():
            raise ClientDisconnect
        return _json(await node.coach.answer(body))


async def refusal_response(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, RefusalError)
    status = 413 if isinstance(refusal, _TooLargeError) else _STATUS.get(refusal.code, 400)
    return _json(to_json(parsing.refused(refusal)), status)


async def no_response(request: Request, disconnect: Exception) -> Response:
    """Nobody is left to read it."""
    return Response(status_code=400)


def _admit(request: Request, limit: RateLimit) -> None:
    check_origin(request, Node.of(request).settings)
    limit.charge(address_of(request))


async def _body(request: Request, limit: int) -> bytes:
    body, uploads, address = bytearray(), Node.of(request).limits.upload_bytes, address_of(request)
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                if len(body) + len(chunk) > limit:
                    raise _TooLargeError(limit)
                uploads.take(address, len(chunk))
                body += chunk
    except TimeoutError:
        raise RefusalError("malformed", "The request took too long to arrive.") from None
    finally:
        uploads.give_back(address, len(body))
    return bytes(body)


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
