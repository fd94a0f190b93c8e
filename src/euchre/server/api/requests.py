"""What every endpoint does: admits a request, reads its body, and answers in JSON."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from euchre.refusals import RefusalCode, RefusalError
from euchre.server import wire
from euchre.server.limits.by_address import RateLimit, address_of
from euchre.server.network.security import check_origin
from euchre.server.node import Node
from euchre.server.wire import to_json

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


async def refusal_response(request: Request, refusal: Exception) -> Response:
    """The HTTP response for a `RefusalError`."""
    assert isinstance(refusal, RefusalError)
    status = 413 if isinstance(refusal, _TooLargeError) else _STATUS.get(refusal.code, 400)
    return json_response(to_json(wire.refused(refusal)), status)


async def no_response(request: Request, disconnect: Exception) -> Response:
    """The response to a client that has disconnected, which nobody will read."""
    return Response(status_code=400)


def admit(request: Request, limit: RateLimit) -> None:
    """Refuses a request from another site's page, or from an address that is over its limit."""
    check_origin(request, Node.of(request).settings)
    limit.charge(address_of(request))


async def read_request(request: Request, shape: object) -> Any:
    """Reads a body that is no longer than a socket's message, and checks its shape."""
    node = Node.of(request)
    async with body_of(request, node.settings.max_message_bytes) as body:
        read = partial(wire.read_json, body, node.settings.max_nesting)
        return wire.shaped(await node.limits.throttle.run(address_of(request), read), shape, "body")


@asynccontextmanager
async def body_of(request: Request, limit: int) -> AsyncIterator[bytes]:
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


def json_response(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
