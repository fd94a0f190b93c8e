"""What a long history takes in the server's copy, and what sending and fetching it cost.

Run `python -m benchmarks.server_copy` with the client built. It prints markdown.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.history import STORED
from tests.support.browser import NO_CHROMIUM, Devices, find_chromium, launch
from tests.support.databases import sql
from tests.support.https import https_server
from tests.support.long_history import fill_history

_PATIENCE_MS = 1_200_000
_OPTIONS: Any = {"ignore_https_errors": True, "service_workers": "block"}


def _sync(page: Page, url: str) -> None:
    page.goto(f"{url}/devices")
    page.get_by_text("It is up to date").wait_for(timeout=_PATIENCE_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="in the history, each with a grade")
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as folder,
        https_server(Path(folder), stored_mb_per_day=50) as (server, url),
        sync_playwright() as playwright,
        launch(playwright, find_chromium(playwright) or sys.exit(NO_CHROMIUM)) as browser,
    ):
        devices, process = Devices(browser, painted=False), psutil.Process(server.process.pid)

        @contextmanager
        def row(title: str, page: Page) -> Iterator[None]:
            before = len(devices.requests(page))
            began, cpu = perf_counter(), sum(process.cpu_times()[:2])
            yield
            requests = sum("/api/copy" in one for one in devices.requests(page)[before:])
            seconds, cpu = perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
            print(f"| {title} | {requests:,} | {seconds:.1f} s | {cpu:.2f} s |", flush=True)

        first = devices.phone(f"{url}/stats", **_OPTIONS)
        fill_history(first, games)
        print("| Sync | Requests | Time | Server’s CPU |", "|---|--:|--:|--:|", sep="\n")
        for title in (f"Sending {games:,} graded games", "With nothing new, and loading the page"):
            with row(title, first):
                _sync(first, url)

        wiped = devices.phone(f"{url}/healthz", **_OPTIONS)
        wiped.context.add_cookies(first.context.cookies())
        with row("Fetching them all, in a browser that has only the cookie", wiped):
            _sync(wiped, url)
        for store in ("history", "grades"):
            assert wiped.evaluate(STORED, store) == first.evaluate(STORED, store)

        [(size,)] = sql(server.database, "SELECT sum(size) FROM copies")
        [(length,)] = sql(server.database, "SELECT sum(length) FROM copy_parts")
        print(
            f"\nThe records are {length / 1e6:.1f} MB, and take {size / 1e6:.1f} MB of the quota."
        )


if __name__ == "__main__":
    main()
