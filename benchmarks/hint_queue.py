"""How long a quick hint takes on a server, alone and behind reviews from the same address.

Run `python -m benchmarks.hint_queue`. It prints markdown.
"""

import asyncio
import tempfile
from collections.abc import Iterator
from itertools import cycle
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Annotated

import httpx
import typer

from benchmarks.coach.review import Json, ask
from benchmarks.coach.samples import NAMES, moments, movers_view
from euchre.notation.bot_protocol import request_of
from euchre.notation.egn import write_game
from tests.support.server import PATIENCE, Server
from tests.support.sockets import TODAYS_APP

TARGET_MS = 100
PAUSE_SECONDS = 0.02
"""Between hints, so that they arrive at all stages of the reviews' work."""


def quick_hints(rng: Random) -> Iterator[Json]:
    """Yields hint requests without end, for every choice of one game after another."""
    while True:
        for game in moments(rng):
            if len(game.legal_actions) > 1:
                yield {"type": "hint", "position": request_of(movers_view(game)), "full": False}


def review(rng: Random) -> list[Json]:
    """What the page asks in order to grade a medium player's game."""
    game = ask({"type": "open", "text": write_game(moments(rng, "medium")[-1], NAMES)})
    return [
        {"type": "grade", "record": hand["record"], "step": step}
        for hand in game["hands"]
        for step, frame in enumerate(hand["frames"])
        if frame["gradable"] and frame["view"]["turn"] == 0
    ]


def connect(url: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=url, headers=TODAYS_APP, timeout=PATIENCE, verify=False, trust_env=False
    )


async def answer_ms(client: httpx.AsyncClient, request: Json) -> float:
    started = perf_counter()
    reply = await client.post("/api/coach", json=request)
    took = 1000 * (perf_counter() - started)
    if reply.json()["type"] == "refused":
        raise RuntimeError(reply.text)
    return took


async def keep_reviewing(url: str, requests: list[Json], times: list[float]) -> None:
    async with connect(url) as client:
        for request in cycle(requests):
            times.append(await answer_ms(client, request))


async def hint_times(client: httpx.AsyncClient, hints: list[Json]) -> list[float]:
    times = []
    for hint in hints:
        await asyncio.sleep(PAUSE_SECONDS)
        times.append(await answer_ms(client, hint))
    return times


async def measure(url: str, hints: list[Json], reviews: list[list[Json]]) -> None:
    grades: list[float] = []
    async with connect(url) as client, asyncio.TaskGroup() as group:
        await client.get("/healthz")  # So that the client's own start is not timed.
        first = await answer_ms(client, hints[0])
        alone = await hint_times(client, hints)
        running = [group.create_task(keep_reviewing(url, each, grades)) for each in reviews]
        # The worker's start is timed too, since it must not hold up a hint either.
        behind = await hint_times(client, hints)
        for task in running:
            task.cancel()
    print(f"| {len(hints)} quick hints | Median | p99 | Worst | Target: {TARGET_MS} ms |")
    print("|---|--:|--:|--:|---|")
    print(row("With no reviews", alone))
    print(row(f"Behind {len(reviews)} reviews", behind))
    print(f"\nThe first hint after the server started took {first:.0f} ms.")
    waited = f", in a median of {median(grades):,.0f} ms each" if grades else ""
    print(f"The reviews had {len(grades)} decisions graded meanwhile{waited}.")


def row(title: str, times: list[float]) -> str:
    figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    cells = " | ".join(f"{figure:.1f} ms" for figure in figures)
    return f"| {title} | {cells} | {'met' if max(times) <= TARGET_MS else 'missed'} |"


def main(
    hints: Annotated[int, typer.Option(min=2, help="Timed alone, and again behind.")] = 500,
    reviews: Annotated[int, typer.Option(min=1, max=48, help="In flight at once.")] = 20,
    seed: int = 0,
) -> None:
    rng = Random(seed)
    positions = quick_hints(rng)
    asked = [next(positions) for _ in range(hints)]
    games = [review(rng) for _ in range(reviews)]
    with tempfile.TemporaryDirectory() as folder, Server(folder, coach_per_minute=10**6) as server:
        asyncio.run(measure(server.url, asked, games))


if __name__ == "__main__":
    typer.run(main)
