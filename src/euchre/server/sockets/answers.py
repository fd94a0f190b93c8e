"""The answer to each message of a socket that has said hello, at a table or in a tournament."""

from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple, TypeAlias

from euchre.refusals import RefusalError
from euchre.server import wire
from euchre.server.monitoring import report_outage
from euchre.server.node import Node
from euchre.server.rooms.keys import idempotency_key_for
from euchre.server.rooms.table_room import TableRoom
from euchre.server.rooms.tournament_room import TournamentRoom
from euchre.server.wire import to_json
from euchre.storage import StorageError
from euchre.table import (
    ClientMessage,
    Done,
    GetRecord,
    ServerMessage,
    Table,
    for_a_long_replay,
    game_record,
)
from euchre.tournament import Tournament
from euchre.tournament.duplicate import require_open_deals
from euchre.tournament.exports import export
from euchre.tournament.hosting import require_host
from euchre.tournament.messages import ExportReply, GetExport, TournamentMessage
from euchre.viewer import Key, Viewer

Reply: TypeAlias = ServerMessage | bytes
"""A worker gives its reply as JSON."""


class Visit(NamedTuple):
    node: Node
    room: TableRoom | TournamentRoom
    viewer: Viewer
    address: str


def answer(visit: Visit, value: object) -> Awaitable[Reply]:
    if isinstance(visit.room, TableRoom):
        return _at_a_table(visit, visit.room, wire.client_message(value))
    return _in_a_tournament(visit, visit.room, wire.client_message(value, TournamentMessage))


async def _at_a_table(visit: Visit, room: TableRoom, message: ClientMessage) -> Reply:
    node, _, viewer, address = visit
    match message["type"]:
        case "do":
            _refuse_a_screen_that_joins(viewer, message["command"]["type"])
            mark = idempotency_key_for(viewer.key, message["id"])
            return await _done(message["id"], room.do(viewer, address, message["command"], mark))
        case "say":
            return await _done(message["id"], node.rooms.say(room, viewer.key, message["remark"]))
        case "delete":
            return await _done(message["id"], _delete(visit))
        case "ping":
            return {"type": "pong"}
        case "get_record":
            if table := for_a_long_replay(room.log.state, message):
                async with node.limits.solo_queue.turn(address):
                    return await node.long_work.run(_record, table, viewer.key, message)
            record = partial(game_record, room.log.state, viewer.key, message)
            return await node.limits.throttle.run(address, record)
        case "hello":
            raise RefusalError("malformed", "A socket says hello only once.")


async def _in_a_tournament(visit: Visit, room: TournamentRoom, message: TournamentMessage) -> Reply:
    node, _, viewer, address = visit
    match message["type"]:
        case "do":
            command, mark = message["command"], idempotency_key_for(viewer.key, message["id"])
            _refuse_a_screen_that_joins(viewer, command["type"])
            if command["type"] != "at_table":
                return await _done(message["id"], room.do(viewer, address, command, mark))
            return await _done(message["id"], room.tables.do(viewer, address, command, mark))
        case "get_export":
            require_host(room.log.state, viewer)
            async with node.limits.solo_queue.turn(address):
                return await node.long_work.run(_export, room.log.state, message)
        case "delete":
            return await _done(message["id"], _delete(visit))
        case "ping":
            return {"type": "pong"}
        case "say":
            return await _at_a_table(visit, await room.tables.room_of(viewer.key), message)
        case "get_record":
            table = await room.tables.room_of(viewer.key)
            require_open_deals(room.log.state.latest)
            return await _at_a_table(visit, table, message)


async def _delete(visit: Visit) -> None:
    await visit.room.refresh()
    if not visit.room.may_delete(visit.viewer):
        raise RefusalError("not_allowed", "Only the host can delete it.")
    await visit.node.rooms.delete(visit.room)


def _record(table: Table, key: Key, asked: GetRecord) -> bytes:
    return to_json(game_record(table, key, asked))


def _export(tournament: Tournament, asked: GetExport) -> bytes:
    reply: ExportReply = {"type": "export", "id": asked["id"], **export(tournament, asked["kind"])}
    return to_json(reply)


def _refuse_a_screen_that_joins(viewer: Viewer, command: str) -> None:
    if viewer.is_screen and command == "join":
        raise RefusalError("not_allowed", "A big screen cannot play. Join from a phone.")


async def _done(request_id: str, work: Awaitable[None]) -> Done:
    try:
        await work
    except StorageError as error:
        report_outage(error)
        raise RefusalError(
            "not_saved", "The server could not save that. Try again in a moment."
        ) from None
    return {"type": "done", "id": request_id}
