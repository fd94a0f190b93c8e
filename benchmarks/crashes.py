"""Kills a server again and again during live games: `python -m benchmarks.crashes`."""

import asyncio
import multiprocessing
from collections import Counter
from contextlib import ExitStack
from multiprocessing.connection import Connection
from random import Random, SystemRandom
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from euchre.arena import show_progress
from euchre.cli.output import fail
from euchre.server.run import run
from euchre.server.settings import Settings
from tests.support.players import LiveGames
from tests.support.postgres import MISSING, Cluster, find_programs, free_port
from tests.support.server import PATIENCE


class ForkedServer:
    """A server that restarts quickly.

    Each start is a new process, forked from one that has done the imports and nothing else.
    """

    def __init__(self, database: str) -> None:
        self.database = database
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(
            ["euchre.server.run", "euchre.arena", "tests.support.players"]
        )

    def start(self) -> None:
        settings = Settings(
            "127.0.0.1",
            self.port,
            self.database,
            time_scale=0.002,
            log_level="warning",
            messages_per_minute=10**6,
            rooms_per_hour=10**6,
        )
        ready, tell = self._context.Pipe(duplex=False)
        self._process = self._context.Process(target=_serve, args=(settings, tell))
        self._process.start()
        if not ready.poll(PATIENCE):
            fail("the server did not start.")

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(settings: Settings, tell: Connection) -> None:
    run(settings, lambda _: tell.send("ready"))


async def play_through_kills(server: ForkedServer, kills: int, tables: int, seed: int) -> LiveGames:
    rng = Random(seed)
    async with LiveGames(server, tables=tables, seed=seed) as games:
        with show_progress("kills", kills) as advance:
            for _ in range(kills):
                # Every table is playing again, so the kill finds moves at every stage of their way.
                await games.go_on(1)
                await asyncio.sleep(rng.uniform(0, 0.1))
                server.kill()
                await asyncio.to_thread(server.start)
                advance()
        await games.go_on(10)
    return games


def main(
    kills: Annotated[int, typer.Option(min=1)] = 200,
    tables: Annotated[int, typer.Option(min=1, max=40)] = 4,
    postgres: Annotated[bool, typer.Option("--postgres", help="Instead of SQLite.")] = False,
    seed: Annotated[int | None, typer.Option(help="Of the moments of the kills.")] = None,
) -> None:
    if postgres and not find_programs():
        fail(f"{MISSING}.")
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    with ExitStack() as stack:
        if postgres:
            server = ForkedServer(stack.enter_context(Cluster(fsync=True)).new_database())
        else:
            server = ForkedServer(f"{stack.enter_context(TemporaryDirectory())}/rooms.db")
        stack.callback(server.kill)
        server.start()
        games = asyncio.run(play_through_kills(server, kills, tables, seed))
        faults = games.audit()

    answers = Counter(answer for one in games.regulars for answer in one.answers.values())
    print("| Measure | Count |\n|---|--:|")
    print(f"| SIGKILLs, on {'PostgreSQL' if postgres else 'SQLite'} | {kills} |")
    print(f"| Commands acknowledged | {answers['done']:,} |")
    print(f"| Commands sent again after a kill | {sum(one.retries for one in games.regulars):,} |")
    for fault in sorted({"lost", "doubled", "shown but not saved", *faults}):
        print(f"| {fault.capitalize()} | {faults[fault]} |")
    print(f"\nNone lost or doubled: {'missed' if faults else 'met'}.")
    if faults:
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
