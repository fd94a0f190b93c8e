"""The sending half of one socket."""

import asyncio
from contextlib import suppress

import orjson
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from euchre.table import Key
from euchre.table.messages import ServerMessage

_RECONNECT = 1012


class Viewer:
    """Holds one unsent update at most, so a client that reads slowly just skips to the latest."""

    __slots__ = ("_closing", "_latest", "_sending", "_sent", "_socket", "_woken", "key")

    def __init__(self, socket: WebSocket, key: Key) -> None:
        self.key = key
        self._socket = socket
        self._latest = self._sent = ""
        self._closing = False
        self._woken = asyncio.Event()
        self._sending = asyncio.Lock()

    def show(self, update: str) -> None:
        self._latest = update
        self._woken.set()

    def hang_up(self) -> None:
        """The client will connect again, and its hello will find out what became of the room."""
        self._closing = True
        self._woken.set()

    async def reply(self, message: ServerMessage) -> None:
        """Follows any update that the request caused."""
        async with self._sending:
            await self._send_update()
            await send(self._socket, message)

    async def keep_updated(self) -> None:
        with suppress(WebSocketDisconnect):
            while not self._closing:
                await self._woken.wait()
                self._woken.clear()
                async with self._sending:
                    await self._send_update()
            await close(self._socket, _RECONNECT)

    async def _send_update(self) -> None:
        if self._latest != self._sent:
            self._sent = self._latest
            await _emit(self._socket, {"type": "websocket.send", "text": self._sent})


async def send(socket: WebSocket, message: ServerMessage) -> None:
    await _emit(socket, {"type": "websocket.send", "text": orjson.dumps(message).decode()})


async def close(socket: WebSocket, code: int = 1000) -> None:
    await _emit(socket, {"type": "websocket.close", "code": code})


async def _emit(socket: WebSocket, event: Message) -> None:
    try:
        await socket.send(event)
    except RuntimeError:
        # What both Starlette and uvicorn raise when they have closed the socket themselves.
        raise WebSocketDisconnect from None
