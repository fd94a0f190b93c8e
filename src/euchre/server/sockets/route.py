"""The route `/ws`: accepts each WebSocket, and gives it a session."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any, cast

import websockets
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from euchre.refusals import RefusalError
from euchre.server.monitoring import ThrottledLog
from euchre.server.node import Node
from euchre.server.sharing.tunnel import TunnelGuests
from euchre.server.sockets.session import run_session
from euchre.server.sockets.socket import Heartbeat, Outbox, Socket

log = logging.getLogger(__name__)

PATH = "/ws"

_no_upgrade = ThrottledLog(log, logging.WARNING)


class SocketServer:
    """All of a node's WebSockets."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._heartbeat = Heartbeat(node.settings.heartbeat_seconds)
        self._outbox = Outbox()
        self._sessions: dict[Socket, asyncio.Task[None]] = {}
        # The same middleware as for HTTP decides whether to believe a forwarded address.
        self._behind_proxies: Any = ProxyHeadersMiddleware(
            cast(Any, TunnelGuests(self._serve, node.tunnel)), node.settings.proxies
        )

    def accept(self, transport: asyncio.Transport, url: str, scope: Scope) -> None:
        """Takes over a connection whose request, as uvicorn has read it, asks for a WebSocket."""
        handshake = ServerProtocol()
        path, expected = url.partition("?")[0], url.partition("?server=")[2]
        if (scope["method"], path) != ("GET", PATH):
            response = handshake.reject(404, f"The WebSocket is at {PATH}.\n")
        elif expected and not self._node.people.is_this_server(expected):
            # Before the socket opens, so that the page never sends another server's token.
            response = handshake.reject(421, "Another server is at this address now.\n")
        else:
            headers = websockets.Headers(HTTPConnection(scope).headers.items())
            response = handshake.accept(Request(url, headers))
        transport.write(response.serialize())
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            transport.close()
            return
        socket = Socket(self._node.settings, self._heartbeat, self._outbox)
        transport.set_protocol(socket)
        socket.connection_made(transport)
        session = self._behind_proxies({**scope, "socket": socket}, None, None)
        self._sessions[socket] = asyncio.create_task(session)

    def count(self) -> int:
        """The number of open sockets, including those that were refused and are closing."""
        return len(self._heartbeat)

    async def close(self, timeout_seconds: float) -> None:
        """Tells every client to come back, and lets the moves under way reach the disk."""
        for socket in self._sessions:
            socket.close(CloseCode.SERVICE_RESTART)
        if self._sessions:
            await asyncio.wait(self._sessions.values(), timeout=timeout_seconds)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket: Socket = scope["socket"]
        try:
            await run_session(self._node, socket, HTTPConnection(scope))
        except Exception:
            log.exception("a socket failed")
            socket.close(CloseCode.INTERNAL_ERROR)
        finally:
            del self._sessions[socket]


async def refuse_plain_request(request: HTTPConnection) -> Response:
    """Explains a request for `/ws` that is not a WebSocket, as when a proxy drops a header."""
    _no_upgrade.write(
        "a request for %s was not a WebSocket. Nobody can join a room through a reverse proxy "
        "unless it speaks HTTP/1.1 and passes on the Upgrade and Connection headers",
        PATH,
    )
    raise RefusalError(
        "malformed",
        f"{PATH} takes only WebSockets, and this request did not ask to upgrade. "
        "A proxy in front of the server must pass on the Upgrade and Connection headers.",
    )
