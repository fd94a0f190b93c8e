"""Gives each new WebSocket its conversation, and hangs them all up at the end."""

import asyncio
import logging
from typing import Any, cast

from starlette.requests import HTTPConnection
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.frames import CloseCode
from websockets.http11 import Request

from euchre.server.conversation import converse
from euchre.server.line import Line
from euchre.server.node import Node

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._calls: dict[Line, asyncio.Task[None]] = {}
        # The very code that decides, for HTTP, whether to believe a forwarded address.
        self._behind_proxies: Any = ProxyHeadersMiddleware(
            cast(Any, self._converse), node.settings.proxies
        )

    def new_line(self, **from_uvicorn: object) -> Line:
        return Line(self._node.settings, self._answer)

    async def hang_up(self, patience_seconds: float) -> None:
        """Tells every client to come back, and lets the moves under way reach the disk."""
        for line in self._calls:
            line.close(CloseCode.SERVICE_RESTART)
        if self._calls:
            await asyncio.wait(self._calls.values(), timeout=patience_seconds)

    def _answer(self, line: Line, request: Request) -> None:
        headers = [
            (name.lower().encode(), value.encode("latin-1", "replace"))
            for name, value in request.headers.raw_items()
        ]
        scope = {"type": "websocket", "scheme": "ws", "client": line.peer, "headers": headers}
        self._calls[line] = asyncio.create_task(
            self._behind_proxies({**scope, "line": line}, None, None)
        )

    async def _converse(self, scope: dict[str, Any], receive: None, send: None) -> None:
        line: Line = scope["line"]
        try:
            await converse(self._node, line, HTTPConnection(scope))
        except Exception:
            log.exception("a socket's conversation failed")
            line.close(CloseCode.INTERNAL_ERROR)
        finally:
            del self._calls[line]
