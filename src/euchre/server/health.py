"""What a load balancer and a monitor ask."""

import asyncio
from time import monotonic

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from euchre.server import outages
from euchre.storage import StorageError, Store

_REMEMBER_SECONDS = 1


async def alive(request: Request) -> Response:
    return PlainTextResponse("ok\n")


async def measurements(request: Request) -> Response:
    return Response(generate_latest(), headers={"content-type": CONTENT_TYPE_LATEST})


class Readiness:
    """Anybody may ask, so the database is tried at most once a second."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._checking = asyncio.Lock()
        self._ready = False
        self._known_until = 0.0

    async def respond(self, request: Request) -> Response:
        async with self._checking:
            if monotonic() >= self._known_until:
                self._ready = await self._check()
                self._known_until = monotonic() + _REMEMBER_SECONDS
        if self._ready:
            return PlainTextResponse("ready\n")
        return PlainTextResponse("the database cannot be written to\n", 503)

    async def _check(self) -> bool:
        try:
            await self._store.check()
        except StorageError as error:
            outages.report(error)
            return False
        return True
