"""One WebSocket, which can be written to without waiting.

A move goes to five sockets. Through ASGI each needs a task of its own and six nested calls, which
cost more than all the rest of the move. So uvicorn hands the connection to this class instead:
`websockets` still reads the handshake and every frame, and a view is a single write.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from time import monotonic
from typing import cast

from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from euchre.server.limits import MINUTE, Allowance
from euchre.server.settings import Settings

_UNREAD_MESSAGES = 16
_PARSED_AT_ONCE = 4096
_BUFFER_BYTES = 32 * 1024
_CLOSING_SECONDS = 2


class HungUpError(Exception):
    """The line has closed, and every message on it has been read."""


class Line(asyncio.Protocol):
    def __init__(self, settings: Settings, on_open: Callable[["Line", Request], None]) -> None:
        self._on_open = on_open
        self._heartbeat_seconds = settings.heartbeat_seconds
        # A little too much, or too fast, gets a typed refusal. Far too much ends the line.
        self._websocket = ServerProtocol(max_size=settings.max_message_bytes * 16)
        self._frames = Allowance(settings.messages_per_minute * 2, MINUTE)
        self._fragments = b""
        self._unread: deque[bytes] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._view = b""
        self._view_is_held = False
        self._congested = False
        self._open = False
        self._heard_at = monotonic()

    @property
    def peer(self) -> tuple[str, int] | None:
        address = self._transport.get_extra_info("peername")
        return (address[0], address[1]) if address else None

    async def receive(self) -> bytes:
        """Waits while the peer is not reading, so that replies cannot pile up either."""
        while self._open and (self._congested or not self._unread):
            if not self._congested:
                self._transport.resume_reading()
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        if not self._unread:
            raise HungUpError
        return self._unread.popleft()

    def show(self, view: bytes) -> None:
        """A peer that has fallen behind skips to the latest view."""
        if view != self._view:
            self._view = view
            self._view_is_held = self._congested
            if not self._congested:
                self._write(view)

    def send(self, message: bytes) -> None:
        """It follows the view that was shown last."""
        self._release_view()
        self._write(message)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._open:
            self._websocket.send_close(code)
            self._flush()

    # What the event loop calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._alarm = asyncio.get_running_loop().call_later(self._heartbeat_seconds, self._beat)
        # Left to itself, the system would queue megabytes of old views for a peer that has stalled.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, _BUFFER_BYTES)
        self._transport.set_write_buffer_limits(_BUFFER_BYTES)

    def connection_lost(self, error: Exception | None) -> None:
        self._open = False
        self._alarm.cancel()
        self._wake_reader()

    def data_received(self, data: bytes) -> None:
        self._heard_at = monotonic()
        for start in range(0, len(data), _PARSED_AT_ONCE):
            self._websocket.receive_data(data[start : start + _PARSED_AT_ONCE])
            for event in self._websocket.events_received():
                if isinstance(event, Request):
                    self._shake_hands(event)
                elif not self._frames.take():
                    self._open = False
                    self._transport.abort()
                    return
                elif isinstance(event, Frame) and event.opcode in DATA_OPCODES and self._open:
                    self._collect(event)
            self._flush()
            if not self._open:
                return

    def pause_writing(self) -> None:
        self._congested = True
        self._transport.pause_reading()

    def resume_writing(self) -> None:
        self._congested = False
        self._release_view()
        self._wake_reader()

    def _shake_hands(self, request: Request) -> None:
        if request.path.partition("?")[0] == "/ws":
            response = self._websocket.accept(request)
        else:
            response = self._websocket.reject(404, "The WebSocket is at /ws.\n")
        self._websocket.send_response(response)
        self._open = self._websocket.state is State.OPEN
        if self._open:
            self._on_open(self, request)

    def _collect(self, frame: Frame) -> None:
        self._fragments += frame.data
        if frame.fin:
            self._unread.append(self._fragments)
            self._fragments = b""
            self._wake_reader()
            if len(self._unread) >= _UNREAD_MESSAGES:
                self._transport.pause_reading()

    def _beat(self) -> None:
        """Pings a line that has been quiet for a beat, and cuts it if another beat is quiet too."""
        loop, quiet = asyncio.get_running_loop(), monotonic() - self._heard_at
        if quiet < self._heartbeat_seconds * 0.9:
            self._alarm = loop.call_later(self._heartbeat_seconds - quiet, self._beat)
            return
        self._alarm = loop.call_later(self._heartbeat_seconds, self._expect_pong, self._heard_at)
        if self._open:
            self._websocket.send_ping(b"")
            self._flush()

    def _expect_pong(self, heard_before: float) -> None:
        if self._heard_at == heard_before:
            self._transport.abort()
        else:
            self._beat()

    def _flush(self) -> None:
        """Sends what the library has to say, and follows it into closing."""
        for data in self._websocket.data_to_send():
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                self._transport.close()
        if self._open and self._websocket.state is not State.OPEN:
            self._open = False
            self._wake_reader()
            self._alarm.cancel()
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    def _release_view(self) -> None:
        if self._view_is_held:
            self._view_is_held = False
            self._write(self._view)

    def _write(self, text: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(text_frame(text))

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


def text_frame(text: bytes) -> bytes:
    """Whole and unmasked, as RFC 6455 section 5.2 lays it out."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)
