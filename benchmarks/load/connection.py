"""A minimal WebSocket client, since the load generator shares its cores with what it measures."""

import asyncio
import os
from collections.abc import Callable
from typing import cast

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: bG9hZCBiZW5jaG1hcmsgIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Connection(asyncio.Protocol):
    """One WebSocket connection. It hands each text message to `on_text`."""

    def __init__(self, on_text: Callable[["Connection", bytes], None]) -> None:
        self.closed = False
        self._on_text = on_text
        self._opened = asyncio.get_running_loop().create_future()
        self._unread = b""

    @classmethod
    async def open(
        cls, port: int, path: str, on_text: Callable[["Connection", bytes], None]
    ) -> "Connection":
        loop = asyncio.get_running_loop()
        transport, connection = await loop.create_connection(
            lambda: cls(on_text), "127.0.0.1", port
        )
        transport.write(_HANDSHAKE.format(path=path, port=port).encode())
        await connection._opened
        return connection

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        size, mask = len(payload), os.urandom(4)
        masked = int.from_bytes(payload) ^ int.from_bytes((mask * (size // 4 + 1))[:size])
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self._transport.write(bytes([kind]) + length + mask + masked.to_bytes(size))

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.closed = True

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._opened.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while self._opened.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == _TEXT:
                self._on_text(self, data[start:end])
            elif data[0] == _PING:
                self.send(data[start:end], _PONG)
            elif data[0] == _CLOSE:
                self.abort()
            data = data[end:]
        self._unread = data
