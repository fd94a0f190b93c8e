"""A tournament of 100: `python -m benchmarks.tournament`. It needs Chromium and PostgreSQL."""

import asyncio
import json
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from euchre.server.settings import Settings
from euchre.tournament.seating import chart, full_length
from tests.support.browser import NO_CHROMIUM, Devices, find_chromium, launch, secure
from tests.support.entrants import ServedTournament
from tests.support.postgres import MISSING, Cluster, find_programs
from tests.support.python_worker import time_worker
from tests.support.server import ROOMY, Server
from tests.support.tournaments import NO_LONERS, LocalTournament

PEOPLE = 100
TIMES = 20
MOST_SECONDS = 2
DEFAULT_LIMITS = {name: getattr(Settings(), name) for name in ROOMY}


async def seconds_to_seat(servers: list[Server]) -> list[float]:
    """From the host's tap until the last phone holds its cards, for each of several rounds."""
    taken = []
    async with ServedTournament(*servers, phones=PEOPLE, rounds=TIMES) as tournament:
        for _ in range(TIMES):
            started = perf_counter()
            await tournament.start_round()
            taken.append(perf_counter() - started)
            if not all(phone.you["cards"] for phone in tournament.phones.values()):
                sys.exit("A phone was left with no cards.")
            score = {
                "round": tournament.host.overview["round_id"],
                "points": [5, 3],
                "loners": NO_LONERS,
            }
            for table in tournament.host.overview["still_playing"]:
                await tournament.host.must("set_score", table=table, **score)
            await asyncio.gather(*(phone.settle() for phone in tournament.phones.values()))
    return taken


def on_servers(folder: Path, nodes: int, database: str) -> list[float]:
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(folder / str(node), database=database, **DEFAULT_LIMITS))
            for node in range(nodes)
        ]
        return asyncio.run(seconds_to_seat(servers))


def chart_in_cpython() -> float:
    started = perf_counter()
    chart(PEOPLE, full_length(PEOPLE))
    return perf_counter() - started


def charts_in_the_browser(folder: Path) -> list[float]:
    """All that Print asks of the app's own worker: the chart, and everyone's score card."""
    save = {"version": 1, "events": LocalTournament(PEOPLE, rounds=full_length(PEOPLE)).log}
    request = json.dumps({"type": "run", "save": save, "export": "sheets"})
    call = {"service": "local-tournament", "request": request, "seed": "0"}
    with sync_playwright() as playwright, Server(folder) as server:
        chromium = find_chromium(playwright) or sys.exit(NO_CHROMIUM)
        page = Devices(launch(playwright, chromium)).tv(secure(server, "/healthz"))
        timed = time_worker(page, secure(server), [call] * TIMES)
    if any(len(json.loads(reply)["export"]["chart"]) != full_length(PEOPLE) for reply, _ in timed):
        sys.exit("The browser made no whole chart.")
    return [milliseconds / 1000 for _, milliseconds in timed]


def main() -> None:
    if not find_programs():
        sys.exit(MISSING)
    with TemporaryDirectory() as name, Cluster() as cluster:
        folder = Path(name)
        rows = {
            "Everyone holds cards, on SQLite": on_servers(folder, 1, str(folder / "rooms.db")),
            "The same, on two nodes and PostgreSQL": on_servers(folder, 2, cluster.new_database()),
            "A chart of 99 rounds, in CPython": [chart_in_cpython() for _ in range(TIMES)],
            "The same with its score cards, in the browser": charts_in_the_browser(folder / "web"),
        }
    print("| Measure | Median | Slowest | Target |\n|---|--:|--:|--:|")
    for label, seconds in rows.items():
        figures = f"{statistics.median(seconds):.2f} s | {max(seconds):.2f} s"
        print(f"| {label} | {figures} | {MOST_SECONDS} s |")
    if max(map(max, rows.values())) > MOST_SECONDS:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
