"""How fast Statistics opens with a long history, and whether grading it disturbs the table.

Run `python -m benchmarks.history` with the client built. It prints markdown.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.launch import Row, seconds, seen_once
from tests.support.browser import (
    NO_CHROMIUM,
    PHONE,
    find_chromium,
    launch_with_profile,
    make_move,
    secure,
    viewport,
)
from tests.support.device import button, eventually, hurry, ready_offline
from tests.support.long_history import fill_history
from tests.support.server import Server

LATEST_GRADED = 50

# Times are the page's own, from the start of its navigation. `moves` and `grades` have when each
# request went to a worker, and how long its answer took.
WATCH = """{
  const seen = (window.seen = { blocks: [], moves: [], grades: [] });
  new MutationObserver((_, observer) => {
    if (!["[data-part=trend]", "[data-game]"].every((it) => document.querySelector(it))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (seen.drawn = performance.now())));
  }).observe(document, { subtree: true, childList: true });
  new PerformanceObserver((list) => seen.blocks.push(...list.getEntries().map((e) => e.toJSON())))
    .observe({ type: "longtask" });
  window.Worker = class extends Worker {
    postMessage(message) {
      const asked = performance.now();
      const list = { solo: seen.moves, coach: seen.grades }[message.service];
      const note = () => list?.push([asked, performance.now() - asked]);
      this.addEventListener("message", note, { once: true });
      super.postMessage(message);
    }
  };
}"""
STORED = """(store) => new Promise((resolve) => {
  const opening = indexedDB.open("euchre");
  opening.onsuccess = () => {
    const keys = opening.result.transaction(store).objectStore(store).getAllKeys();
    keys.onsuccess = () => (opening.result.close(), resolve(keys.result));
  };
})"""


def cpu_ms(context: BrowserContext) -> dict[int, float]:
    """The CPU time so far of each of the browser's processes."""
    assert context.browser
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {process["id"]: 1000 * process["cpuTime"] for process in processes}


def page_tasks_ms(trace: bytes) -> list[float]:
    """The CPU time of each task on a page's own thread, which other programs do not affect."""
    events = json.loads(trace)["traceEvents"]
    named = (one for one in events if one["name"] == "thread_name")
    pages = {(one["pid"], one["tid"]) for one in named if one["args"]["name"] == "CrRendererMain"}
    tasks = (one for one in events if one["name"] == "ThreadControllerImpl::RunTask")
    return [one.get("tdur", 0) / 1000 for one in tasks if (one["pid"], one["tid"]) in pages]


def open_statistics(context: BrowserContext, root: str) -> tuple[Page, float, float]:
    """Opens it in a new tab. It gives the time until it is drawn, and the browser's CPU time."""
    page = context.new_page()
    page.wait_for_timeout(1000)
    before = cpu_ms(context)
    page.goto(f"{root}/stats", wait_until="commit")
    drawn = seen_once(page, "seen.drawn")["drawn"]
    return page, drawn, sum(now - before.get(id, 0) for id, now in cpu_ms(context).items())


def filled(context: BrowserContext, root: str, games: int, graded: bool) -> None:
    page = context.new_page()
    page.goto(f"{root}/stats")
    fill_history(page, games, graded=graded)
    page.close()


def opening(context: BrowserContext, root: str, games: int, runs: int) -> Iterator[Row]:
    filled(context, root, 1, graded=True)
    page, drawn, cpu = open_statistics(context, root)
    page.close()
    yield seconds("Statistics, one game", [drawn])
    yield seconds("The browser's CPU time for that", [cpu])
    filled(context, root, games, graded=True)
    page, drawn, cpu = open_statistics(context, root)
    yield seconds(f"Statistics, {games:,} graded games: the first time that they are read", [drawn])
    yield seconds("The browser's CPU time for that", [cpu])
    eventually(page, lambda: len(page.evaluate(STORED, "games")) == 2)  # Both caches are saved.
    times, cpus = [], []
    for _ in range(runs):
        page.close()
        page, drawn, cpu = open_statistics(context, root)
        times.append(drawn)
        cpus.append(cpu)
    yield seconds(f"Statistics, {games:,} graded games: every later time", times, 1)
    yield seconds("The browser's CPU time for that", cpus)
    page.close()


def at_the_table(context: BrowserContext, root: str, moves: int, grading: bool) -> Iterator[Row]:
    """Plays with the latest games waiting to be graded, or with none waiting."""
    filled(context, root, LATEST_GRADED, graded=not grading)
    page = context.new_page()
    page.goto(f"{root}/solo")
    ready_offline(page)
    assert context.browser
    context.browser.start_tracing(categories=["toplevel"])
    began = page.evaluate("() => performance.now()")
    while len(page.evaluate("() => seen.moves")) < moves:
        page.wait_for_selector("[data-action], [data-testid=rematch]")
        if page.get_by_test_id("rematch").count():
            button(page, "Rematch").click()
        make_move(page)
    tasks = page_tasks_ms(context.browser.stop_tracing())
    seen: Any = page.evaluate("() => seen")
    ended = seen["grades"][-1][0] if grading else float("inf")
    times = [took for asked, took in seen["moves"] if began < asked < ended]
    blocks = [one["duration"] for one in seen["blocks"] if began < one["startTime"] < ended]
    when = "while grading" if grading else "with nothing to grade"
    figure = f"{median(times):.0f} ms (slowest of {len(times)}: {max(times):.0f} ms)"
    yield Row(f"A move is answered, {when}", figure)
    longest = max(blocks, default=0)
    figure = f"{longest:.0f} ms" if longest else "under 50 ms"
    yield Row(f"Longest block of the table, {when}", figure, "100 ms", longest <= 100)
    yield Row(f"The most CPU time in one of its tasks, {when}", f"{max(tasks):.0f} ms")
    if grading:
        while len(page.evaluate(STORED, "grades")) < LATEST_GRADED:
            page.wait_for_timeout(1000)
        asked = page.evaluate("() => seen.grades")
        yield seconds(f"Grading {LATEST_GRADED} games", [sum(asked[-1]) - asked[0][0]])
    page.close()


def measures(context: BrowserContext, root: str, asked: argparse.Namespace) -> Iterator[Row]:
    if asked.runs:
        yield from opening(context, root, asked.games, asked.runs)
    if asked.moves:
        hurry(context.pages[0])
        for grading in (False, True):
            yield from at_the_table(context, root, asked.moves, grading)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="in the history, from 100")
    parser.add_argument("--runs", type=int, default=7, help="of Statistics, or 0 to leave it out")
    parser.add_argument("--moves", type=int, default=150, help="at the table, or 0 to leave it out")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        chromium = find_chromium(playwright) or sys.exit(NO_CHROMIUM)
        context = launch_with_profile(
            playwright, chromium, f"{folder}/profile", viewport=viewport(PHONE)
        )
        context.set_default_timeout(150_000)
        context.add_init_script(WATCH)
        print("| Measure | Figure | Target | |", "|---|---|---|---|", sep="\n")
        for row in measures(context, secure(server), asked):
            print(row, flush=True)
        context.close()


if __name__ == "__main__":
    main()
