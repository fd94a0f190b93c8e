"""Keeps a tournament's games on phones in step with it, on every node that has it in memory.

No write spans two logs. The tournament's is written first, and everything here can be done again
by anyone: making a table, telling it of a new phone, reporting its result. So after a crash,
loading the tournament mends whatever was left half done.
"""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from random import SystemRandom
from typing import Protocol

from websockets.frames import CloseCode

from euchre import table
from euchre.refusals import RefusalError
from euchre.server.monitoring import report_outage
from euchre.server.rooms.room import Line, Room
from euchre.server.rooms.table_room import TableRoom
from euchre.server.sockets.socket import Socket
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


class TableSource(Protocol):
    async def open_or_make(
        self, room_id: str, first: list[table.Event], parent: str
    ) -> TableRoom: ...

    async def holds(self, room_id: str, mark: str) -> bool: ...

    def visit(
        self, room: TableRoom, line: Line, viewer: Viewer
    ) -> AbstractContextManager[None]: ...


class _Follower:
    """A tournament's socket, as a viewer of whichever table its phone is at."""

    def __init__(self, socket: Socket, viewer: Viewer) -> None:
        self.viewer = viewer
        self.room: TableRoom | None = None
        self.read: TableRoom | None = None
        """A table whose log has been read to its end since this socket came."""
        self.game = ""
        self.visit = ExitStack()
        self._socket = socket

    def is_known_at(self, room: TableRoom) -> bool:
        return room.log.state.roster.member_with(self.viewer.key) is not None

    def show(self, public: bytes, own: bytes) -> None:
        self._socket.show(b'{"game":"%b",%b' % (self.game.encode(), public[1:]), own, beside=True)

    def close(self, code: CloseCode) -> None:
        self._socket.close(code)


class PhoneTables:
    def __init__(self, tournament: Room[Tournament, Event], source: TableSource) -> None:
        self._tournament = tournament
        self._source = source
        self._rooms: dict[str, TableRoom] = {}
        self._followers: list[_Follower] = []
        self._tending: asyncio.Task[None] | None = None
        self._out_of_step = False

    async def room_of(self, key: Key, game: str | None = None) -> TableRoom:
        """The table at which this phone plays now, which must be `game` if one is named."""
        # A tap that is sent again after a restart may come before its table has been loaded.
        if self._tending and game_of(self._tournament.log.state, key) not in self._rooms:
            await asyncio.wait([self._tending], timeout=_LOADING_SECONDS)
        own = game_of(self._tournament.log.state, key)
        if own is None or game not in (None, own):
            raise RefusalError("stale", "You are no longer at that table.")
        if own not in self._rooms:
            raise RefusalError("server_busy", "Your table is not ready yet. Try again in a moment.")
        return self._rooms[own]

    async def do(self, viewer: Viewer, address: str, tap: AtTable, mark: str) -> None:
        try:
            room = await self.room_of(viewer.key, tap["game"])
        except RefusalError:
            # A tap that was saved may be sent again after its phone has left that table.
            is_a_name = _GAME_NAME.fullmatch(tap["game"])
            if is_a_name and await self._source.holds(self._room_id(tap["game"]), mark):
                return
            raise
        try:
            await room.do(viewer, address, tap["command"], mark)
        except RefusalError as refusal:
            if refusal.code == "room_damaged":
                raise RefusalError(refusal.code, "This table’s game cannot be read.") from None
            raise

    @contextmanager
    def followed_by(self, socket: Socket, viewer: Viewer) -> Iterator[None]:
        follower = _Follower(socket, viewer)
        self._followers.append(follower)
        if game_of(self._tournament.log.state, viewer.key):
            self._wake()
        try:
            with follower.visit:
                yield
        finally:
            self._followers.remove(follower)

    def follow(self) -> None:
        """To be called whenever the tournament has changed, or closed."""
        wanted = {game_name(*game) for game in self._games()}
        for game in self._rooms.keys() - wanted:
            self._rooms.pop(game).await_ending(None)
        for follower in self._followers:
            self._seat(follower)
        self._wake()

    def _games(self) -> list[tuple[Round, Match]]:
        """Those being played, and those whose ending is still on their phones."""
        latest = self._tournament.log.state.latest
        if latest is None or self._tournament.closed:
            return []
        return [(latest, match) for match in latest.matches if match.has_game]

    def _seat(self, follower: _Follower) -> None:
        game = game_of(self._tournament.log.state, follower.viewer.key) or ""
        room = self._rooms.get(game)
        # A new phone is shown its table only once the table knows of it.
        if room and not (follower.read is room and follower.is_known_at(room)):
            room = None
        if room is not follower.room:
            follower.visit.close()
            follower.room, follower.game = room, game
            if room:
                follower.visit.enter_context(self._source.visit(room, follower, follower.viewer))

    def _wake(self) -> None:
        self._out_of_step = True
        if self._tending is None or self._tending.done():
            self._tending = asyncio.create_task(self._tend())

    async def _tend(self) -> None:
        while self._out_of_step:
            self._out_of_step = False
            tended = await asyncio.gather(*(self._try_reconciling(*game) for game in self._games()))
            if not all(tended):
                self._out_of_step = True
                await asyncio.sleep(_RETRY_SECONDS)

    async def _try_reconciling(self, played: Round, match: Match) -> bool:
        """False if it is worth trying again."""
        try:
            await self._tend_if_sound(played, match)
        except StorageError as error:
            report_outage(error)
            return False
        except RefusalError as refusal:
            # Waiting mends no refusal. A room that has closed over one wakes us by itself.
            log.warning("a table of %s has stopped: %s", self._tournament.id, refusal)
        return True

    async def _tend_if_sound(self, played: Round, match: Match) -> None:
        """Damage is written in the tournament's log, so every node and screen learns of it once."""
        tournament = self._tournament
        try:
            await self._tend_table(played, match)
        except RefusalError as refusal:
            if refusal.code != "room_damaged":
                raise
            await tournament.refresh()  # It raises if the damage is to the tournament's own log.
            await tournament.commit(
                lambda: phone_table.damage_to(tournament.log.state, played.id, match.table)
            )

    async def _tend_table(self, played: Round, match: Match) -> None:
        game, tournament = game_name(played, match), self._tournament.log
        room = self._rooms.get(game)
        if room is None or room.closed:
            room = await self._open(played, match)
            if (played, match) not in self._games():
                return
            self._rooms[game] = room
            room.await_ending(self._wake if match.is_live else None)

        def news() -> list[table.Event]:
            # Another node may have told the table of a change that this one has yet to read.
            now = [one for when, one in self._games() if game_name(when, one) == game]
            at = room.log.state
            return (
                phone_table.news_for(tournament.state, now[0], at, room.deals, _RNG) if now else []
            )

        def result() -> list[Event]:
            return phone_table.result_of(tournament.state, played.id, match.table, room.log.state)

        if match.is_live and (match.bots_finish or news()):
            await self._tournament.refresh()
            await room.commit(news)
        await self._seat_arrivals(room)
        if result():
            await self._tournament.commit(result, f"result {game}")
        if room.log.state.stage == "game-over":
            room.await_ending(None)

    async def _seat_arrivals(self, room: TableRoom) -> None:
        """A phone may come from a node that is ahead of this one, and must not be taken back."""
        coming = [one for one in self._followers if one.room is not room and one.is_known_at(room)]
        if any(follower.read is not room for follower in coming):
            await room.refresh()
        for follower in coming:
            if follower in self._followers:
                follower.read = room
                self._seat(follower)

    async def _open(self, played: Round, match: Match) -> TableRoom:
        tournament = self._tournament
        room_id = self._room_id(game_name(played, match))
        first = (
            phone_table.opening(tournament.log.state, played, match, _RNG) if match.is_live else []
        )
        room = await self._source.open_or_make(room_id, first, tournament.id)
        room.payer = tournament.payer
        room.deals = phone_table.deals_for(played, _RNG)
        return room

    def _room_id(self, game: str) -> str:
        return f"{self._tournament.id.rpartition(':')[2]}-{game}"
