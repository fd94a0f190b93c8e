"""How soon a restarted server has every device back: `python -m benchmarks.restart`.

It needs a few minutes and a quiet machine.
"""

import asyncio
import gc
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Annotated

import typer
import uvloop

from benchmarks.load.ours import ONE_BIG_HOUSEHOLD
from benchmarks.restart.device import Device
from benchmarks.restart.stored_rooms import ROLES, StoredRoom, store_rooms
from euchre.server.network.open_files import allow_open_files
from euchre.server.rooms.registry import RoomRegistry
from euchre.server.settings import Settings
from euchre.storage import open_store
from tests.support.databases import sql
from tests.support.server import Server

_ROOMS_TO_OPEN = 100
_ROUNDS = 5


def main(
    tables: Annotated[int, typer.Option(min=1)] = 1000,
    games: Annotated[int, typer.Option(min=1, help="Behind each table.")] = 5,
    kills: Annotated[int, typer.Option(min=1)] = 3,
) -> None:
    allow_open_files(tables * 12 + 100)
    with TemporaryDirectory() as folder:
        rooms = store_rooms(Path(folder, "rooms.db"), tables, games, evenings=10)
        entries = fmean(room.entries for room in rooms)
        print(f"{tables:,} tables, with {entries:,.0f} entries each\n")
        print("| After a kill | Half are back | All are back |\n|---|--:|--:|")
        # With an address for phones, each room must also draw its QR code again.
        with Server(folder, public_url="https://euchre.test", **ONE_BIG_HOUSEHOLD) as server:
            uvloop.run(_restarts(server, rooms, kills))
        print("\n| Games behind a room | Entries | CPU to open it |\n|--:|--:|--:|")
        _openings(Path(folder))


async def _restarts(server: Server, rooms: list[StoredRoom], kills: int) -> None:
    rng = Random(1)
    devices = [Device(room, number, rng) for room in rooms for number in range(len(ROLES))]
    gc.disable()  # Our own pauses would be counted as the server's.
    await asyncio.gather(*(device.come_back(server.port) for device in devices))
    for title in [*["With snapshots"] * kills, "With none"]:
        server.kill()
        if title == "With none":
            sql(server.database, "DELETE FROM snapshots")
        killed_at = perf_counter()
        returning = asyncio.gather(*(device.come_back(server.port) for device in devices))
        await asyncio.to_thread(server.start)
        waits = [back_at - killed_at for back_at in await returning]
        print(f"| {title} | {median(waits):.1f} s | {max(waits):.1f} s |", flush=True)
    gc.enable()


def _openings(folder: Path) -> None:
    """Times the opening of rooms. The two lengths of log take turns."""
    paths = {games: folder / f"after {games}.db" for games in (1, 50)}
    rooms = {games: store_rooms(path, _ROOMS_TO_OPEN, games, 5) for games, path in paths.items()}
    costs = dict.fromkeys(paths, 0.0)
    for _ in range(_ROUNDS):
        for games, path in paths.items():
            costs[games] += uvloop.run(_cost_of_opening(path, rooms[games])) / _ROUNDS
    for games, cost in costs.items():
        entries = fmean(room.entries for room in rooms[games])
        print(f"| {games} | {entries:,.0f} | {cost * 1000:.2f} ms |")
    print(f"\nAfter fifty games over after one: {costs[50] / costs[1]:.2f} (target: at most 2)")


async def _cost_of_opening(path: Path, rooms: list[StoredRoom]) -> float:
    store = await open_store(str(path))
    registry, started = RoomRegistry(store, Settings()), process_time()
    for room in rooms:
        await registry.open(room.id)
    spent = process_time() - started
    await store.close()
    return spent / len(rooms)


if __name__ == "__main__":
    typer.run(main)
