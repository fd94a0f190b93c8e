"""Our server, and a table that speaks its protocol."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import psutil

from benchmarks.load.connection import Connection
from benchmarks.load.measure import Stage
from benchmarks.load.table import TV, Table, post
from euchre.bots import Level
from tests.support.postgres import Cluster
from tests.support.server import Server

# Every socket comes from one address.
ONE_BIG_HOUSEHOLD = dict.fromkeys(
    ("max_connections", "max_connections_per_address", "hellos_per_minute"), 100_000
)


class OurTable(Table):
    """A table that speaks our protocol."""

    def __init__(
        self, rng: Random, lobby: HTTPConnection, ports: list[int], bots: Level | None
    ) -> None:
        """Opens a room. Any `bots` have two of the seats, and those phones only watch."""
        super().__init__(rng)
        self._bots, self._people = bots, range(2 if bots else 4)
        self._ports = ports
        self._ids = count()
        self._tokens = [secrets.token_urlsafe(24) for _ in range(5)]
        self._code = post(lobby, "/api/rooms", {"token": self._tokens[TV], "role": "screen"})[
            "code"
        ]

    async def sit_down(self) -> None:
        first_node = self._rng.randrange(len(self._ports))
        for device, token in enumerate(self._tokens):
            port = self._ports[(first_node + device) % len(self._ports)]
            connection = await Connection.open(port, "/ws", partial(self._receive, device))
            self.connections.append(connection)
            hello = {"type": "hello", "protocol": 1, "code": self._code, "token": token}
            connection.send(
                msgspec.json.encode({**hello, "role": "screen" if device == TV else "phone"})
            )
            if device in self._people:
                self._do(device, type="join", name=f"Player {device}")
                await self._until(partial(self._is_seated, device))
        for seat in range(len(self._people), 4):
            self._do(TV, type="set_level", seat=seat, level=self._bots)
        self._do(TV, type="start")
        await self._until(lambda: self._shown and self._shown["table"]["hand"])

    async def play_a_game(self) -> None:
        await self.move()
        while await self._turn_or_end() is not None:
            await self.move()

    def _is_seated(self, seat: int) -> bool:
        return bool(self._frames[seat]) and self._parse(self._frames[seat])["you"]["seat"] == seat

    def _receive(self, device: int, connection: Connection, frame: bytes) -> None:
        if frame.startswith(b'{"type":"update"'):
            self._receive_view(device, frame)
        elif frame.startswith(b'{"type":"refused"'):
            self._receive_fault(frame)

    def _parse(self, frame: bytes) -> Any:
        return msgspec.json.decode(frame)

    def _step(self, view: Any) -> int:
        return int(view["table"]["step"])

    async def _turn_or_end(self) -> int | None:
        while not (table := self._shown["table"])["ending"]:
            if (turn := table["hand"]["turn"]) in self._people:
                return int(turn)
            await self._wait()
        return None

    async def _next_turn(self) -> int:
        while (seat := await self._turn_or_end()) is None:
            self._do(TV, type="rematch")
            await self._until(lambda: not self._shown["table"]["ending"])
        return seat

    def _legal(self, view: Any) -> list[str]:
        return [
            one["action"] for one in view["you"]["bids"] + view["you"]["cards"] if one["action"]
        ]

    def _tap(self, seat: int, step: int, action: str) -> None:
        self._do(seat, type="act", step=step, action=action)

    def _do(self, device: int, **command: object) -> None:
        message = {"type": "do", "id": str(next(self._ids)), "command": command}
        self.connections[device].send(msgspec.json.encode(message))


@contextmanager
def our_stage(
    tables: int,
    time_scale: float,
    on_postgres: bool = False,
    python: Path = Path(sys.executable),
    bots: Level | None = None,
    **changed: object,
) -> Iterator[Stage]:
    """One node on SQLite, or two on PostgreSQL with every table split between them."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        settings = {"time_scale": time_scale, **ONE_BIG_HOUSEHOLD, **changed}
        database = None
        if on_postgres:
            cluster = stack.enter_context(Cluster(fsync=True))
            settings["database"] = cluster.new_database()
            database = psutil.Process(cluster.process.pid)
        names = ["a", "b"] if on_postgres else ["a"]
        nodes = [stack.enter_context(Server(folder / name, python, **settings)) for name in names]
        ports, rng = [node.port for node in nodes], Random(1)
        with closing(HTTPConnection("127.0.0.1", ports[0])) as lobby:
            made: list[Table] = [OurTable(rng, lobby, ports, bots) for _ in range(tables)]
        yield Stage(made, [psutil.Process(node.process.pid) for node in nodes], ports[0], database)
