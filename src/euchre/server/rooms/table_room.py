"""A table on a server: its commands, its views, and the timer for what happens by itself."""

import logging
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from euchre.play import Deals, shuffled
from euchre.refusals import RefusalError
from euchre.server.limits.disk import DiskBudget
from euchre.server.monitoring import report_outage
from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.server.rooms.room import Line, Room
from euchre.server.rooms.table_talk import TableTalk
from euchre.server.rooms.timer import Timer
from euchre.server.rooms.updates import Updates
from euchre.server.settings import Settings
from euchre.storage import StorageError, Store
from euchre.table import (
    Command,
    Due,
    Event,
    Remark,
    Table,
    carry_out,
    decide,
    due,
    has_a_say,
    may_delete,
    owner_is_back,
)
from euchre.viewer import Key, Viewer

log = logging.getLogger(__name__)

_RNG = SystemRandom()


class TableRoom(Room[Table, Event]):
    def __init__(
        self,
        room_id: str,
        store: Store,
        settings: Settings,
        disk: DiskBudget,
        on_close: Callable[[Room[Any, Any]], None],
    ) -> None:
        super().__init__(TABLE_LOG, room_id, store, settings, disk, on_close)
        self.talk = TableTalk(self.attendance.set_remarks)
        self.deals: Deals = shuffled(_RNG)
        self._on_ending: Callable[[], None] | None = None
        self._updates = Updates(self.log.state, self.attendance.presence)
        self._timer = Timer(settings.time_scale, self._carry_out)

    @property
    def is_wanted(self) -> bool:
        return bool(self.viewers or self._on_ending)

    def await_ending(self, listener: Callable[[], None] | None) -> None:
        """While somebody waits for its result, a game goes on with nobody watching."""
        self._on_ending = listener
        self._publish()

    async def do(self, viewer: Viewer, address: str, command: Command, mark: str) -> None:
        if await self.commit(lambda: self._decide(viewer, address, command), mark):
            self._budget.charge(command["type"], viewer.key, address)

    def say(self, key: Key, remark: Remark) -> None:
        if self.log.state.roster.member_with(key) is None:
            raise RefusalError("not_allowed", "Join the table first.")
        self.talk.charge(key)
        self.talk.show(key, remark)

    async def welcome_back(self, key: Key) -> None:
        """Ends the requests for this player's seat, so that no later Yes can give it away."""
        try:
            while owner_is_back(self.log.state.roster, key):
                async with self._lock:
                    events = owner_is_back(self.log.state.roster, key)
                    if events and await self.log.append(events):
                        self._publish()
                    elif not await self._catch_up():
                        return
        except StorageError as error:
            report_outage(error)  # While they are here, nobody else can approve one anyway.

    def admit(self, line: Line, viewer: Viewer) -> None:
        before = self.attendance.presence
        super().admit(line, viewer)
        if self.attendance.presence is before:  # Or everyone has just been shown its coming.
            self._publish()

    def dismiss(self, line: Line) -> None:
        super().dismiss(line)
        if not self.is_wanted:
            self._timer.set(None)

    def _decide(self, viewer: Viewer, address: str, command: Command) -> list[Event]:
        table, presence = self.log.state, self.attendance.presence
        events = decide(table, viewer, command, presence, _RNG)
        if events:
            self._budget.check_room(self.log.seq, table, command)
            say = has_a_say(table, viewer.key, presence)
            self._budget.check_share(command["type"], viewer.key, address, has_a_say=say)
            self._disk.check_change(address)
            if command["type"] in ("start", "rematch"):
                self._disk.check_new_game(address)
            self.payer = address
        return events

    def _publish(self) -> None:
        if self._on_ending and (self.closed or self.log.state.stage == "game-over"):
            self._on_ending()
        if self.closed or not self.is_wanted:
            self._timer.set(None)
            return
        table = self.log.state
        updates = self._updates = self._updates.after(table, self.attendance.presence)
        waiting = due(table)
        self._timer.set(waiting)
        ms_left = self._timer.ms_left if waiting and waiting.kind == "clock_move" else None
        public = updates.public(self.log.seq, ms_left)
        for line, viewer in self.viewers.items():
            line.show(public, updates.own(viewer))

    def _presence_changed(self) -> None:
        self._publish()

    async def _carry_out(self, waited_for: Due) -> None:
        """Every node with a viewer tries. One wins, and the others read what it wrote."""
        async with self._lock:
            if due(self.log.state) != waited_for:
                return
            events = carry_out(self.log.state, _RNG, self.deals)
            if waited_for.kind == "deal" and self._budget.is_overrun(self.log.seq):
                events = [{"type": "reopened"}]
            try:
                if await self.log.append(events):
                    self._publish()
                elif await self._catch_up():
                    self._timer.retry(waited_for, seconds=0)
                else:
                    self._lost()
            except StorageError as error:
                report_outage(error)
                self._timer.retry(waited_for, seconds=1)
            except RefusalError as refusal:
                log.warning("room %s has stopped: %s", self.id, refusal)

    async def _catch_up(self) -> bool:
        loading = self.log.seq == 0
        news = await super()._catch_up()
        if loading:
            self.attendance.expect(member.key for member in self.log.state.roster.members)
        return news

    def belongs(self, key: Key) -> bool:
        roster = self.log.state.roster
        return key in roster.host_screens or any(one.key == key for one in roster.seated)

    def has_joined(self, key: Key) -> bool:
        return self.log.state.roster.member_with(key) is not None

    def may_delete(self, viewer: Viewer) -> bool:
        return may_delete(self.log.state, viewer)
