"""Runs a tournament's games on phones, on every node that has the tournament in memory.

No write spans two logs. The tournament's is written first, and the tables are then reconciled with
it: a table is made, is told of a new phone, or has its result reported. Any node can repeat any of
those steps, so after a crash, loading the tournament finishes whatever was left half done.
"""

import asyncio
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from random import SystemRandom
from typing import Any

from websockets.frames import CloseCode

from euchre import table
from euchre.refusals import RefusalError
from euchre.server.monitoring import report_outage
from euchre.server.rooms.room import Connection, Registry, Room
from euchre.server.rooms.table_room import TableRoom
from euchre.storage import StorageError
from euchre.tournament import Event, Tournament, phone_table
from euchre.tournament.messages import AtTable
from euchre.tournament.state import Match, Round
from euchre.tournament.viewing import game_name, game_of
from euchre.viewer import Key, Viewer

log = logging.getLogger(__name__)

_RNG = SystemRandom()
_RETRY_SECONDS = 1
_LOADING_SECONDS = 3
_GAME_NAME = re.compile(r"[0-9]+-[0-9]+")


class _Follower:
    """A connection to a tournament, acting as a viewer of whichever table its phone is at."""

    def __init__(self, connection: Connection, viewer: Viewer) -> None:
        self.viewer = viewer
        self.room: TableRoom | None = None
        self.caught_up: TableRoom | None = None
        """A table whose log has been read to its end since this connection was made."""
        self.game = ""
        self.visit = ExitStack()
        self._connection = connection

    def show(self, update: Mapping[str, Any]) -> None:
        self._connection.show({"game": self.game, **update})

    def close(self, code: CloseCode) -> None:
        self._connection.close(code)


class PhoneTables:
    """The `TableRoom`s of a tournament's latest round, and the phones that follow them."""

    def __init__(self, tournament: Room[Tournament, Event], registry: Registry) -> None:
        self._tournament = tournament
        self._registry = registry
        self._rooms: dict[str, TableRoom] = {}
        self._followers: list[_Follower] = []
        self._reconciling: asyncio.Task[None] | None = None
        self._is_dirty = False

    async def room_of(self, key: Key, game: str | None = None) -> TableRoom:
        """The table at which this phone plays now, which must be `game` if one is named."""
        # A tap that is sent again after a restart may come before its table has been loaded.
        if self._reconciling and game_of(self._state, key) not in self._rooms:
            await asyncio.wait([self._reconciling], timeout=_LOADING_SECONDS)
        own = game_of(self._state, key)
        if own is None or game not in (None, own):
            raise RefusalError("stale", "You are no longer at that table.")
        if own not in self._rooms:
            raise RefusalError("server_busy", "Your table is not ready yet. Try again in a moment.")
        return self._rooms[own]

    async def do(self, viewer: Viewer, address: str, tap: AtTable, idempotency_key: str) -> None:
        """Passes a phone's command on to its table."""
        game = tap["game"]
        try:
            room = await self.room_of(viewer.key, game)
        except RefusalError:
            # A tap that was saved may be sent again after its phone has left that table.
            store, is_a_name = self._registry.store, _GAME_NAME.fullmatch(game)
            if is_a_name and await store.has_command(self._room_id(game), idempotency_key):
                return
            raise
        try:
            await room.do(viewer, address, tap["command"], idempotency_key)
        except RefusalError as refusal:
            if refusal.code == "room_damaged":
                raise RefusalError(refusal.code, "This table’s game cannot be read.") from None
            raise

    @contextmanager
    def followed_by(self, connection: Connection, viewer: Viewer) -> Iterator[None]:
        """Sends a phone the updates of whichever table it is at, until the block ends."""
        follower = _Follower(connection, viewer)
        self._followers.append(follower)
        if game_of(self._state, viewer.key):
            self._reconcile_soon()
        try:
            with follower.visit:
                yield
        finally:
            self._followers.remove(follower)

    def tournament_changed(self) -> None:
        """Lets go of old tables and starts on new ones. A tournament that closes calls it too."""
        wanted = {game_name(*game) for game in self._games()}
        for game in self._rooms.keys() - wanted:
            self._rooms.pop(game).on_ending(None)
        for follower in self._followers:
            self._seat(follower)
        self._reconcile_soon()

    @property
    def _state(self) -> Tournament:
        return self._tournament.log.state

    def _games(self) -> list[tuple[Round, Match]]:
        """The games being played, and those whose ending is still on their phones."""
        latest = self._state.latest
        if latest is None or self._tournament.closed:
            return []
        return [(latest, match) for match in latest.matches if match.has_game]

    def _seat(self, follower: _Follower) -> None:
        """Moves a follower to its phone's table, or to none if that table is not ready for it."""
        game = game_of(self._state, follower.viewer.key) or ""
        room = self._rooms.get(game)
        if room and not (follower.caught_up is room and room.has_joined(follower.viewer.key)):
            room = None
        if room is not follower.room:
            follower.visit.close()
            follower.room, follower.game = room, game
            if room:
                follower.visit.enter_context(room.visit(follower, follower.viewer))

    def _reconcile_soon(self) -> None:
        self._is_dirty = True
        if self._reconciling is None or self._reconciling.done():
            self._reconciling = asyncio.create_task(self._reconcile_all())

    async def _reconcile_all(self) -> None:
        while self._is_dirty:
            self._is_dirty = False
            done = await asyncio.gather(*(self._try_reconciling(*game) for game in self._games()))
            if not all(done):
                self._is_dirty = True
                await asyncio.sleep(_RETRY_SECONDS)

    async def _try_reconciling(self, played: Round, match: Match) -> bool:
        """Reconciles one table, and gives False if that failed and is worth trying again."""
        try:
            await self._reconcile_or_report_damage(played, match)
        except StorageError as error:
            report_outage(error)
            return False
        except RefusalError as refusal:
            # Waiting mends no refusal. A table that has closed over one calls its listener itself.
            log.warning("a table of %s has stopped: %s", self._tournament.id, refusal)
        return True

    async def _reconcile_or_report_damage(self, played: Round, match: Match) -> None:
        """Logs a table's damage in the tournament, so that every node and screen learns of it."""
        try:
            await self._reconcile(played, match)
        except RefusalError as refusal:
            if refusal.code != "room_damaged":
                raise
            await self._tournament.catch_up()  # It raises if its own log is the damaged one.
            await self._tournament.commit(
                lambda: phone_table.damage_to(self._state, played.id, match.table)
            )

    async def _reconcile(self, played: Round, match: Match) -> None:
        """Opens a table, tells it what has changed, seats its phones and reports its result."""
        game = game_name(played, match)
        room = self._rooms.get(game)
        if room is None or room.closed:
            room = await self._open(played, match)
            if (played, match) not in self._games():
                return
            self._rooms[game] = room
            room.on_ending(self._reconcile_soon if match.is_live else None)

        def changes() -> list[table.Event]:
            # Another node may have told the table of a change that this one has yet to read.
            now = [one for when, one in self._games() if game_name(when, one) == game]
            at = room.log.state
            return phone_table.news_for(self._state, now[0], at, room.deals, _RNG) if now else []

        def result() -> list[Event]:
            return phone_table.result_of(self._state, played.id, match.table, room.log.state)

        if match.is_live and (match.bots_finish or changes()):
            await self._tournament.catch_up()
            await room.commit(changes)
        await self._seat_arrivals(room)
        if result():
            await self._tournament.commit(result, f"result {game}")
        if room.log.state.stage == "game-over":
            room.on_ending(None)

    async def _seat_arrivals(self, room: TableRoom) -> None:
        """Seats the followers who belong at this table.

        The table catches up first. A phone may come from a node that is ahead of this one, and
        must not be shown an earlier view than it has seen.
        """
        elsewhere = [one for one in self._followers if one.room is not room]
        coming = [one for one in elsewhere if room.has_joined(one.viewer.key)]
        if any(follower.caught_up is not room for follower in coming):
            await room.catch_up()
        for follower in coming:
            if follower in self._followers:
                follower.caught_up = room
                self._seat(follower)

    async def _open(self, played: Round, match: Match) -> TableRoom:
        room_id = self._room_id(game_name(played, match))
        first = phone_table.opening(self._state, played, match, _RNG) if match.is_live else []
        room = await self._registry.open_child(TableRoom, room_id, first, self._tournament)
        room.deals = phone_table.deals_for(played, _RNG)
        return room

    def _room_id(self, game: str) -> str:
        return f"{self._tournament.id.rpartition(':')[2]}-{game}"
