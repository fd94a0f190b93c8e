"""One WebSocket, from its hello to its close."""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from euchre.server import outages, wire
from euchre.server.addresses import origin_for_phones, room_info
from euchre.server.codes import read_code
from euchre.server.keys import command_mark, key_for
from euchre.server.limits import MINUTE, Allowance, address_of
from euchre.server.node import Node
from euchre.server.room import Room
from euchre.server.security import check_origin
from euchre.server.viewer import Viewer, close, send
from euchre.storage import StorageError
from euchre.table import Key, RefusalError, game_record
from euchre.table.messages import PROTOCOL_VERSION, ClientMessage, Hello, ServerMessage

_FLOOD_PAUSE_SECONDS = 0.05


async def converse(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _Conversation(socket).run()
        except RefusalError as refusal:
            await send(socket, wire.refused(refusal))
            await close(socket)


class _Conversation:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._node = Node.of(socket)
        self._settings = self._node.settings
        self._address = address_of(socket)

    async def run(self) -> None:
        check_origin(self._socket, self._settings)
        with self._node.limits.socket_from(self._address):
            self._node.limits.hellos.charge(self._address)
            room, code, key = await self._greet()
            viewer = Viewer(self._socket, key)
            with self._node.rooms.visit(room, viewer):
                info = room_info(room.id, code, origin_for_phones(self._settings, self._socket))
                await send(self._socket, {"type": "welcome", "room": info})
                updates = asyncio.create_task(viewer.keep_updated())
                try:
                    await self._serve(room, viewer)
                finally:
                    updates.cancel()

    async def _serve(self, room: Room, viewer: Viewer) -> None:
        allowance = Allowance(self._settings.messages_per_minute, MINUTE)
        while True:
            frame, value = await self._receive(), None
            allowed = allowance.take()
            try:
                value = self._read(frame)
                if not allowed:
                    raise RefusalError("too_fast", "That is too many taps. Wait a moment.")
                reply = await self._answer(room, viewer.key, wire.client_message(value))
            except RefusalError as refusal:
                reply = wire.refused(refusal, wire.id_of(value))
            await viewer.reply(reply)
            if not allowed:
                await asyncio.sleep(_FLOOD_PAUSE_SECONDS)

    async def _answer(self, room: Room, key: Key, message: ClientMessage) -> ServerMessage:
        match message["type"]:
            case "do":
                try:
                    await room.do(key, message["command"], command_mark(key, message["id"]))
                except StorageError as error:
                    outages.report(error)
                    raise RefusalError(
                        "not_saved", "The server could not save that. Try again in a moment."
                    ) from None
                return {"type": "done", "id": message["id"]}
            case "ping":
                return {"type": "pong"}
            case "get_record":
                return game_record(room.log.table, key, message)
            case "hello":
                raise RefusalError("malformed", "A socket says hello only once.")

    async def _greet(self) -> tuple[Room, str, Key]:
        try:
            async with asyncio.timeout(self._settings.hello_seconds):
                hello = _hello(self._read(await self._receive()))
        except TimeoutError:
            raise RefusalError("server_busy", "No hello came in time. Try again.") from None
        key = key_for(hello["token"], hello["role"])
        try:
            room_id, code = await self._find_room(hello)
            return await self._node.rooms.open(room_id), code, key
        except StorageError as error:
            outages.report(error)
            raise RefusalError(
                "server_busy", "The server cannot reach its saved games. Try again in a moment."
            ) from None

    async def _find_room(self, hello: Hello) -> tuple[str, str]:
        guesses = self._node.limits.wrong_codes
        code = read_code(hello["code"])
        room_id = await self._node.store.find(code) if code else None
        if code and room_id and hello.get("room", room_id) == room_id:
            # Guessing must not pay once it is refused, but whoever knows the id is not guessing.
            if "room" not in hello:
                guesses.check(self._address)
            return room_id, code
        guesses.charge(self._address)
        if "room" in hello:
            raise RefusalError("no_such_room", "That room has closed. Ask the host for a new code.")
        raise RefusalError(
            "no_such_room", "No room has that code. Check the four letters with the host."
        )

    async def _receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        frame: str | bytes = event.get("text") or event.get("bytes") or ""
        return frame

    def _read(self, frame: str | bytes) -> Any:
        if isinstance(frame, bytes):
            raise RefusalError("malformed", "Messages are text frames.")
        data, limit = frame.encode(), self._settings.max_message_bytes
        if len(data) > limit:
            raise RefusalError("malformed", f"A message may have up to {limit} bytes.")
        return wire.read_json(data, self._settings.max_nesting)


def _hello(value: Any) -> Hello:
    if not isinstance(value, dict) or value.get("type") != "hello":
        raise RefusalError("malformed", "The first message must be a hello.")
    # Before its shape, which another version of the protocol may have changed.
    if value.get("protocol", PROTOCOL_VERSION) != PROTOCOL_VERSION:
        raise RefusalError("outdated", "This page and the server differ in version. Reload it.")
    hello: Hello = wire.shaped(value, Hello, "hello")
    return hello
