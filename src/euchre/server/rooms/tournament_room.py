"""A tournament on a server: its commands and its views. `PhoneTables` runs its games."""

from collections.abc import Callable
from functools import cached_property
from random import SystemRandom
from typing import Any

from euchre.server.limits.disk import DiskBudget
from euchre.server.rooms.log_kinds import TOURNAMENT_LOG
from euchre.server.rooms.phone_tables import PhoneTables, TableSource
from euchre.server.rooms.room import Line, Room
from euchre.server.settings import Settings
from euchre.server.wire import to_json
from euchre.storage import Store
from euchre.tournament import Event, Tournament, decide
from euchre.tournament.commands import TournamentCommand
from euchre.tournament.viewing import big_screen_view, entry_view, overview
from euchre.viewer import Key, Viewer

_SHARED = b'{"type":"tournament","overview":%b,"big_screen":%b,"entry":'
"""A `TournamentUpdate` is put together by hand so that what is shared is serialised only once."""


class _SharedViews:
    def __init__(self, tournament: Tournament) -> None:
        self.state = tournament
        self._overview = to_json(overview(tournament))
        # A hundred phones are spared every other table's scores.
        self.for_phones = _SHARED % (self._overview, b"null")

    @cached_property
    def for_screens(self) -> bytes:
        return _SHARED % (self._overview, to_json(big_screen_view(self.state)))


class TournamentRoom(Room[Tournament, Event]):
    def __init__(
        self,
        room_id: str,
        store: Store,
        settings: Settings,
        disk: DiskBudget,
        on_close: Callable[[Room[Any, Any]], None],
        source: TableSource,
    ) -> None:
        super().__init__(TOURNAMENT_LOG, room_id, store, settings, disk, on_close)
        self.tables = PhoneTables(self, source)
        self._shared = _SharedViews(self.log.state)

    async def do(self, viewer: Viewer, address: str, command: TournamentCommand, mark: str) -> None:
        if await self.commit(lambda: self._decide(viewer, address, command), mark):
            self._budget.charge(command["type"], viewer.key, address)

    def admit(self, line: Line, viewer: Viewer) -> None:
        super().admit(line, viewer)
        self._show(line, viewer)

    def _decide(self, viewer: Viewer, address: str, command: TournamentCommand) -> list[Event]:
        tournament = self.log.state
        if events := decide(tournament, viewer, command, SystemRandom()):
            self._budget.check_tournament(self.log.seq, is_host=tournament.is_host(viewer))
            if not tournament.is_host(viewer):
                entered = self.belongs(viewer.key)
                self._budget.check_share(command["type"], viewer.key, address, has_a_say=entered)
            self._disk.check_change(address)
            self.payer = address
        return events

    def _publish(self) -> None:
        if not self.closed:
            for line, viewer in self.viewers.items():
                self._show(line, viewer)
        self.tables.follow()

    def _show(self, line: Line, viewer: Viewer) -> None:
        tournament = self.log.state
        if self._shared.state is not tournament:
            self._shared = _SharedViews(tournament)
        shared = self._shared.for_screens if viewer.is_screen else self._shared.for_phones
        line.show(shared, to_json(entry_view(tournament, viewer)) + b"}")

    def _presence_changed(self) -> None:
        """Only a table's views say who is away."""

    def belongs(self, key: Key) -> bool:
        return key in self.log.state.hosts or self.log.state.entrant_with(key) is not None

    def has_joined(self, key: Key) -> bool:
        return self.log.state.entrant_with(key) is not None

    def may_delete(self, viewer: Viewer) -> bool:
        return self.log.state.is_host(viewer)
