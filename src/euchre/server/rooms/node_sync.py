"""Keeps this node's rooms in step with the other nodes: at once by news, and surely by polling."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from euchre.refusals import RefusalError
from euchre.server.monitoring import report_outage
from euchre.server.rooms.room import Room
from euchre.server.rooms.table_room import TableRoom
from euchre.storage import Peers, StorageError
from euchre.table import REMARKS, Remark
from euchre.viewer import Key

_AnyRoom: TypeAlias = Room[Any, Any]

_POLLS_TO_A_LEASE = 5
_ROOMS_AT_ONCE = 100
_WRONG_CODE = "wrong-code"
"""In place of a room's id. Every node counts a guess, or more nodes would allow more guesses."""


class NodeSync:
    def __init__(
        self,
        peers: Peers,
        rooms: Mapping[str, _AnyRoom],
        poll_seconds: float,
        on_wrong_code: Callable[[str, float], None],
    ) -> None:
        self._peers = peers
        self._on_wrong_code = on_wrong_code
        self._rooms = rooms
        self._poll_seconds = poll_seconds
        self._changed: set[str] = set()
        self._to_compare: set[str] = set()
        self._woken = asyncio.Event()
        self._refreshing = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._refreshing:
            await asyncio.gather(self._listen(), self._poll(), self._exchange_presence())

    def attendance_changed(self, room: _AnyRoom) -> None:
        self._changed.add(room.id)
        self._compare([room.id])

    async def pass_on(self, room: _AnyRoom, key: Key, remark: Remark) -> None:
        try:
            await self._peers.publish(room.id, [key, remark])
        except StorageError as error:
            report_outage(error)  # Only this node's viewers hear it.

    async def pass_on_a_wrong_code(self, guesser: str, cost: float) -> None:
        await self._peers.publish(_WRONG_CODE, [guesser, str(cost)])

    async def survey(self, rooms: Iterable[_AnyRoom]) -> None:
        by_id = {room.id: room for room in rooms}
        opened = {room.id for room in by_id.values() if room.log.seq}
        for room_id, seen in (await self._peers.statuses(by_id)).items():
            room = by_id[room_id]
            room.attendance.set_elsewhere(seen.elsewhere)
            if room.id in opened and not seen.seq:
                room.close()  # It has been deleted.
            elif room.is_wanted and seen.seq > room.log.seq:
                self._refreshing.create_task(_refresh(room))

    def _compare(self, room_ids: Iterable[str]) -> None:
        self._to_compare.update(room_ids)
        self._woken.set()

    async def _listen(self) -> None:
        while True:
            try:
                async for about, room_id, words in self._peers.notifications():
                    if room_id == _WRONG_CODE:
                        self._on_wrong_code(words[0], float(words[1]))
                    if (room := self._rooms.get(room_id)) is None:
                        continue
                    if about == "presence":
                        self._compare([room_id])
                    elif about == "talk":
                        _overhear(room, words)
                    elif room.is_wanted:
                        self._refreshing.create_task(_refresh(room))
            except StorageError as error:
                report_outage(error)
            await asyncio.sleep(self._poll_seconds)

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(self._poll_seconds)
            self._compare(room.id for room in self._rooms.values() if room.is_wanted)

    async def _exchange_presence(self) -> None:
        """The only writer of this node's leases, so an old one never replaces a new one."""
        while await self._woken.wait():
            self._woken.clear()
            room_ids, self._to_compare = list(self._to_compare), set()
            try:
                for start in range(0, len(room_ids), _ROOMS_AT_ONCE):
                    await self._compare_some(room_ids[start : start + _ROOMS_AT_ONCE])
            except StorageError as error:
                report_outage(error)  # The next poll, or the leases' lapsing, puts it right.

    async def _compare_some(self, room_ids: list[str]) -> None:
        rooms = [self._rooms[room_id] for room_id in room_ids if room_id in self._rooms]
        changed = self._changed.intersection(room_ids)
        self._changed -= changed
        here = {room.id: room.attendance.here for room in rooms}
        await self._peers.lease(here, self._poll_seconds * _POLLS_TO_A_LEASE, changed)
        await self.survey(rooms)


def _overhear(room: _AnyRoom, words: tuple[str, ...]) -> None:
    """A newer node may know remarks that this one does not."""
    for remark in REMARKS:
        if words[1:] == (remark,) and isinstance(room, TableRoom):
            room.talk.show(words[0], remark)


async def _refresh(room: _AnyRoom) -> None:
    try:
        with suppress(RefusalError):  # A damaged room has closed itself, and said so in the log.
            await room.refresh()
    except StorageError as error:
        report_outage(error)
