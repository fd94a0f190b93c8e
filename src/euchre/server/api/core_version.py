"""Keeps the private routes for pages that were built from this server's own Python.

Their requests and saves change freely. Any other page, such as an installed app that has not yet
updated, gets a 503. Every release takes that as a sign to ask its own worker, whereas it would take
a refusal as a verdict on its saved game.
"""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from euchre.server.pages.client_routes import BUILT_CLIENT

HEADER = "euchre-core"

_Endpoint: TypeAlias = Callable[[Request], Awaitable[Response]]
_OUTDATED = {"type": "outdated", "message": "This page and the server differ in version."}


def core_version() -> str:
    """The fingerprint of the core's sources, which the web build writes beside the client."""
    try:
        return (BUILT_CLIENT / "core-version.txt").read_text(encoding="ascii")
    except FileNotFoundError:
        return "unbuilt"


def private(endpoint: _Endpoint) -> _Endpoint:
    """Wraps an endpoint so that it answers only pages that have this server's `core_version`."""
    version = core_version()

    async def checked(request: Request) -> Response:
        if request.headers.get(HEADER) != version:
            return JSONResponse(_OUTDATED, 503, {"cache-control": "no-store"})
        return await endpoint(request)

    return checked
