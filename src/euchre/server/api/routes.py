"""The endpoints under `/api`: making a room or a tournament, solo play, and the coach."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from euchre import solo, tournament
from euchre.refusals import RefusalCode, RefusalError
from euchre.server import wire
from euchre.server.api.stateless import MAX_SHORT_BYTES, answer_with_save, is_quick_hint
from euchre.server.limits.by_address import RateLimit, address_of
from euchre.server.monitoring import report_outage
from euchre.server.network.security import check_origin
from euchre.server.node import Node
from euchre.server.rooms.keys import key_for
from euchre.server.rooms.log_kinds import TABLE_LOG, TOURNAMENT_LOG
from euchre.server.wire import to_json
from euchre.storage import LogKind, StorageError
from euchre.table import Event, NewRoom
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
    asked: NewRoom = await _read_new_room(request, NewRoom)
    hosted: Event = {"type": "hosted", "key": key_for(asked["token"], asked["role"])}
    return await _create_room(request, TABLE_LOG, [hosted] if asked["role"] == "screen" else [])


async def new_tournament(request: Request) -> Response:
    asked: NewTournament = await _read_new_room(request, NewTournament)
    events = tournament.create(asked["setup"], key_for(asked["token"], "screen"))
    return await _create_room(request, TOURNAMENT_LOG, events)


async def _read_new_room(request: Request, shape: object) -> Any:
    node = Node.of(request)
    node.overload.check_for_a_newcomer()
    _admit(request, node.limits.new_rooms)
    async with _body(request, node.settings.max_message_bytes) as body:
        return wire.shaped(wire.read_json(body, node.settings.max_nesting), shape, "body")


async def _create_room(request: Request, kind: LogKind[Any, Any], events: list[Any]) -> Response:
    node = Node.of(request)
    try:
        room_id, code = await node.rooms.create(kind, events, address_of(request))
    except StorageError as error:
        report_outage(error)
        raise RefusalError(
            "not_saved", "The server could not save a new room. Try again in a moment."
        ) from None
    invitation = partial(node.invitation, room_id, code, request)  # Its QR code takes a while.
    return _json(to_json(await node.limits.throttle.run(address_of(request), invitation)))


async def play_solo(request: Request) -> Response:
    node, address = Node.of(request), address_of(request)
    node.overload.check_for_a_newcomer()  # The page's own Python takes over once it has loaded.
    _admit(request, node.limits.solo)
    limit, nesting = node.settings.max_solo_bytes, node.settings.max_nesting
    async with _body(request, limit) as body, node.limits.solo_queue.turn(address):
        if len(body) <= MAX_SHORT_BYTES:
            return _json(await run_in_threadpool(answer_with_save, solo.answer, body, nesting))
        return _json(await node.long_work.run(answer_with_save, solo.answer, body, nesting))


async def local_tournament(request: Request) -> Response:
    node, address = Node.of(request), address_of(request)
    _admit(request, node.limits.solo)
    limit, nesting = tournament.MAX_REQUEST_BYTES, node.settings.max_nesting
    async with _body(request, limit) as body, node.limits.solo_queue.turn(address):
        return _json(await node.long_work.run(answer_with_save, tournament.answer, body, nesting))


async def ask_coach(request: Request) -> Response:
    node = Node.of(request)
    _admit(request, node.limits.coach)
    async with _body(request, node.settings.max_coach_bytes) as body:
        if is_quick_hint(body, node.settings.max_nesting):
            async with node.limits.hint_queue.turn(address_of(request)):
                return _json(await node.coach.quick_hint(body))
        async with node.limits.coach_queue.turn(address_of(request)):
            if await request.is_disconnected():
                raise ClientDisconnect
            return _json(await node.coach.answer(body))


async def refusal_response(request: Request, refusal: Exception) -> Response:
    """The HTTP response for a `RefusalError`."""
    assert isinstance(refusal, RefusalError)
    status = 413 if isinstance(refusal, _TooLargeError) else _STATUS.get(refusal.code, 400)
    return _json(to_json(wire.refused(refusal)), status)


async def no_response(request: Request, disconnect: Exception) -> Response:
    """The response to a client that has disconnected, which nobody will read."""
    return Response(status_code=400)


def _admit(request: Request, limit: RateLimit) -> None:
    """Refuses a request from another site's page, or from an address that is over its limit."""
    check_origin(request, Node.of(request).settings)
    limit.charge(address_of(request))


@asynccontextmanager
async def _body(request: Request, limit: int) -> AsyncIterator[bytes]:
    """Reads a request's body, which counts against the sender's share of memory while held."""
    uploads, address, size = Node.of(request).limits.upload_bytes, address_of(request), 0

    async def received() -> bytes:
        nonlocal size
        body = bytearray()
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                async for chunk in request.stream():
                    if size + len(chunk) > limit:
                        raise _TooLargeError(limit)
                    uploads.take(address, len(chunk))
                    size += len(chunk)
                    body += chunk
            return bytes(body)
        except TimeoutError:
            raise RefusalError("malformed", "The request took too long to arrive.") from None
        finally:
            body.clear()  # A refusal's traceback would keep it.

    try:
        yield await received()
    finally:
        uploads.give_back(address, size)


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
