"""One WebSocket, which can be written to without waiting.

A move goes to five sockets, and through ASGI each would need a task of its own. So uvicorn hands
the connection to this class: `websockets` still reads the handshake and every frame, and a view is
a single write. The benchmarks page has what that gains.
"""

import asyncio
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Literal, Protocol, cast

from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from euchre.server.limits.token_bucket import MINUTE, TokenBucket
from euchre.server.settings import Settings

_UNREAD_MESSAGES = 16
_PARSED_AT_ONCE = 4096
_BUFFER_BYTES = 32 * 1024
_CLOSING_SECONDS = 2
_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_NEEDED_HEADER = re.compile(
    rb"(host|origin|connection|upgrade|sec-websocket-(key|version)"
    rb"|x-forwarded-(for|proto)|cf-connecting-ip):"
)

PATH = "/ws"


class SocketClosedError(Exception):
    """The socket has closed, and every message on it has been read."""


class Socket(asyncio.Protocol):
    def __init__(
        self,
        settings: Settings,
        heartbeat: "Heartbeat",
        on_open: Callable[["Socket", Request], None],
    ) -> None:
        self._on_open = on_open
        self._loop = asyncio.get_running_loop()
        self._heartbeat = heartbeat
        # A little too much, or too fast, gets a typed refusal. Far too much closes the socket.
        self._websocket = ServerProtocol(max_size=settings.max_message_bytes * 16)
        self._frame_budget = TokenBucket(settings.messages_per_minute * 2, MINUTE)
        self._fragments = b""
        self._unread: deque[bytes] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._shown = [0, 0]
        self._held_views: dict[bool, bytes] = {}
        self._congested = False
        self._owes_a_reply = False
        self._unsent = b""
        self._open = False
        self._quiet_ticks = 0
        self._closing: asyncio.TimerHandle | None = None

    def address(self, end: Literal["peername", "sockname"]) -> tuple[str, int] | None:
        address = self._transport.get_extra_info(end)
        return (address[0], address[1]) if address else None

    async def receive(self) -> bytes:
        """Waits while the peer is not reading, so that replies cannot pile up either."""
        if self._unread:
            await asyncio.sleep(0)  # Or a burst would be answered whole before any other table.
        while self._open and (self._congested or not self._unread):
            if not self._congested:
                self._transport.resume_reading()
            self._reader = self._loop.create_future()
            await self._reader
        if not self._unread:
            raise SocketClosedError
        self._owes_a_reply = True
        return self._unread.popleft()

    def show(self, public: bytes, own: bytes, beside: bool = False) -> None:
        """Sends a view, given as its two halves, unless it is the same as the last.

        A peer that has fallen behind skips to the latest view, and the latest `beside` it.
        """
        if (fingerprint := hash((public, own))) != self._shown[beside]:
            self._shown[beside] = fingerprint
            if self._congested:
                self._held_views[beside] = public + own
            else:
                self._write(public + own)

    def send(self, message: bytes) -> None:
        """It follows the view that was shown last."""
        if self._congested:
            self._release_view()
        self._owes_a_reply = False
        self._write(message)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._open:
            self._write_unsent()
            self._websocket.send_close(code)
            self._flush()

    def tick(self) -> None:
        """Pings a peer that has been quiet for a beat, and cuts it off after another."""
        self._quiet_ticks += 1
        if self._quiet_ticks == TICKS_A_BEAT:
            self._unsent += _PING  # It goes with the next view, if one comes within a tick.
        elif self._quiet_ticks > 2 * TICKS_A_BEAT:
            self._transport.abort()
        elif self._quiet_ticks > TICKS_A_BEAT:
            self._write_unsent()

    # What the event loop calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._heartbeat.add(self)
        # Left to itself, the system would queue megabytes of old views for a peer that has stalled.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, _BUFFER_BYTES)
        self._transport.set_write_buffer_limits(_BUFFER_BYTES)

    def connection_lost(self, error: Exception | None) -> None:
        self._open = False
        self._heartbeat.remove(self)
        if self._closing:
            self._closing.cancel()
        self._wake_reader()

    def data_received(self, data: bytes) -> None:
        self._quiet_ticks = 0
        if self._websocket.state is State.CONNECTING:
            self._websocket.receive_data(_without_unneeded_headers(data))
            for request in self._websocket.events_received():
                self._shake_hands(cast(Request, request))
            self._flush()
            return
        for start in range(0, len(data), _PARSED_AT_ONCE):
            self._websocket.receive_data(data[start : start + _PARSED_AT_ONCE])
            for event in self._websocket.events_received():
                if not self._frame_budget.take():
                    self._open = False
                    self._transport.abort()
                    return
                if isinstance(event, Frame) and event.opcode in DATA_OPCODES and self._open:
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
        if request.path.partition("?")[0] == PATH:
            response = self._websocket.accept(request)
        else:
            response = self._websocket.reject(404, f"The WebSocket is at {PATH}.\n")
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
            self._closing = self._loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    def _release_view(self) -> None:
        while self._held_views:
            self._write(self._held_views.pop(min(self._held_views)))

    def _write(self, text: bytes) -> None:
        """A mover's view and its acknowledgement share a system call, which is the dear part."""
        self._unsent += text_frame(text)
        if self._owes_a_reply:
            self._loop.call_soon(self._write_unsent)
        else:
            self._write_unsent()

    def _write_unsent(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if unsent and self._open and not self._transport.is_closing():
            self._transport.write(unsent)

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


def _without_unneeded_headers(handshake: bytes) -> bytes:
    """`websockets` refuses a long header, such as other apps' cookies, that the pages accept."""
    request, *headers = handshake.split(b"\r\n")
    return b"\r\n".join([request, *filter(_NEEDED_HEADER.match, headers), b"", b""])


def text_frame(text: bytes) -> bytes:
    """As RFC 6455 section 5.2 lays it out. The library's framing adds 5% to a move."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)


TICKS_A_BEAT = 4
_AT_ONCE = 200


class Beating(Protocol):
    def tick(self) -> None: ...


class Heartbeat:
    def __init__(self, seconds: float) -> None:
        self._tick_seconds = seconds / TICKS_A_BEAT
        self._sockets: dict[Beating, None] = {}  # Not a set, so that their order is the same.
        self._ticking: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._sockets)

    def add(self, socket: Beating) -> None:
        self._sockets[socket] = None
        self._ticking = self._ticking or asyncio.create_task(self._tick())

    def remove(self, socket: Beating) -> None:
        del self._sockets[socket]

    async def _tick(self) -> None:
        while self._sockets:
            await asyncio.sleep(self._tick_seconds)
            for number, socket in enumerate(list(self._sockets), 1):
                socket.tick()
                if number % _AT_ONCE == 0:
                    await asyncio.sleep(0)  # Thousands of pings must not hold up a move.
        self._ticking = None
