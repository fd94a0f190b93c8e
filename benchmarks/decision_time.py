"""How long the hard bot takes to decide, features included: `python -m benchmarks.decision_time`.

With `--browser` the same positions are also timed in Chromium under Pyodide, which needs
Playwright and the client's `node_modules`, and the two runtimes' moves are compared.
"""

import argparse
import json
import platform
import zlib
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from zipfile import ZipFile

import euchre
from euchre.bots import hard
from euchre.bots.medium import medium
from euchre.rules import Deal, Hand, SeatView

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"
GROUP = 5
"""A browser's clock is too coarse to time one decision, so they are timed this many at a time."""
TARGET_MS = {"CPython": 0.6, "Pyodide": 3.0}

IN_BROWSER = """async (hands) => {
  const { loadPyodide } = await import("/pyodide.mjs");
  const python = await loadPyodide();
  python.FS.writeFile("/core.zip", new Uint8Array(await (await fetch("/core.zip")).arrayBuffer()));
  return python.runPython(`
import json, sys
sys.path.insert(0, "/core.zip")
import decision_time
json.dumps(decision_time.measure(${hands}))`);
}"""


def decisions(hands: int) -> list[SeatView]:
    """Positions from the medium bot's play in which the hard bot consults a network."""
    rng, views = Random(1), []
    for deal in range(hands):
        hand = Hand.start(Deal.shuffled(deal % 4, rng))
        while hand.turn is not None:
            views.append(hand.view(hand.turn))
            hand = hand.play(medium(views[-1], rng))
    return [view for view in views if len(set(hard.policy(view).values()) - {0}) > 1]


def measure(hands: int) -> dict[str, Any]:
    rng, times, moves = Random(1), [], []
    views = decisions(hands)
    for start in range(0, len(views) - GROUP + 1, GROUP):
        started = perf_counter()
        moves += [hard.choose(view, rng) for view in views[start : start + GROUP]]
        times.append((perf_counter() - started) * 1000 / GROUP)
    return {
        "version": platform.python_version(),
        "decisions": len(moves),
        "median": median(times),
        "p99": quantiles(times, n=100)[-1],
        "moves": zlib.crc32(" ".join(map(str, moves)).encode()),
    }


def zipped_core() -> bytes:
    package, buffer = Path(euchre.__file__).parent, BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.write(__file__, "decision_time.py")
        for path in (*package.rglob("*.py"), *package.rglob("*.bin")):
            archive.write(path, path.relative_to(package.parent))
    return buffer.getvalue()


def measure_in_browser(hands: int) -> dict[str, Any]:
    # Imported here because this module is also loaded inside the browser.
    from playwright.sync_api import sync_playwright

    from tests.support.browser import NO_CHROMIUM, find_chromium, launch

    if not PYODIDE.is_dir():
        raise SystemExit(f"{PYODIDE} is missing: run `npm ci` in web/")
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            raise SystemExit(NO_CHROMIUM)
        page = launch(playwright, chromium).new_page()
        # Every request is answered here, so nothing reaches a network.
        page.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        page.route("**/core.zip", lambda route: route.fulfill(body=zipped_core()))
        page.route(
            lambda url: (PYODIDE / Path(url).name).is_file(),
            lambda route: route.fulfill(path=PYODIDE / Path(route.request.url).name),
        )
        page.goto("http://localhost/")
        return dict(json.loads(page.evaluate(IN_BROWSER, hands)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--browser", action="store_true")
    arguments = parser.parse_args()
    if arguments.hands < 10:
        parser.error("--hands must be at least 10")
    results = {"CPython": measure(arguments.hands)}
    if arguments.browser:
        results["Pyodide"] = measure_in_browser(arguments.hands)
    print("| Runtime | Decisions | Median | 99th percentile | Target |\n|---|---|---|---|---|")
    for runtime, result in results.items():
        verdict = "met" if result["median"] <= TARGET_MS[runtime] else "missed"
        print(
            f"| {runtime} {result['version']} | {result['decisions']:,} | {result['median']:.2f} ms"
            f" | {result['p99']:.2f} ms | {TARGET_MS[runtime]} ms, {verdict} |"
        )
    if len({result["moves"] for result in results.values()}) > 1:
        raise SystemExit("the two runtimes chose different moves")


if __name__ == "__main__":
    main()
