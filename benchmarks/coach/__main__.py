"""The coach against its targets: `python -m benchmarks.coach`.

Times are CPU seconds. The `pyodide` measure needs Node, and `npm ci` in web/.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import pairwise
from random import SystemRandom
from statistics import fmean, stdev
from typing import Annotated, Any

import typer

from benchmarks.coach import samples
from benchmarks.coach.review import Json
from euchre.analysis.grades import accuracy
from euchre.arena import Estimate, show_progress

Row = tuple[str, str, str, str]
"""The measure, its result, its target and the verdict."""


class Measure(StrEnum):
    PERMUTED = "permuted"
    GAMES = "games"
    PYODIDE = "pyodide"


@dataclass(frozen=True)
class Run:
    """The settings of one run, and the processes that take its samples."""

    seed: int
    scale: float
    reference_deals: int
    pool: ProcessPoolExecutor

    def take(
        self, label: str, size: int, sample: Callable[..., Any], **settings: object
    ) -> list[Any]:
        seeds = [f"{self.seed} {label} {n}" for n in range(max(2, round(size * self.scale)))]
        results = []
        with show_progress(label, len(seeds)) as advance:
            for result in self.pool.map(partial(sample, **settings), seeds):
                results.append(result)
                advance()
        return results


def mean_of(values: list[float]) -> Estimate:
    mean, margin = fmean(values), 1.96 * stdev(values) / len(values) ** 0.5
    return Estimate(mean, (mean - margin, mean + margin))


def verdict(met: bool, result: Estimate | None = None, target: float = 0) -> str:
    interval = result.interval if result else None
    unclear = interval is not None and interval[0] <= target <= interval[1]
    return ("met" if met else "missed") + (", within the noise" if unclear else "")


def permuted(run: Run) -> Iterator[Row]:
    changed = run.take("permutations", 20, samples.permuted_differs)
    result = f"{sum(changed)} of {len(changed)}"
    yield (
        "Hints or grades changed by permuting unseen cards",
        result,
        "none",
        verdict(not any(changed)),
    )


def games(run: Run) -> Iterator[Row]:
    scores, everyone = [], []
    # Medium seldom errs, so it takes more games to tell it from hard.
    for level, size in (("easy", 5), ("medium", 20), ("hard", 10)):
        reviews = run.take(f"{level} games", size, samples.reviewed_game, level=level)
        losses = [grade["tally"]["loss"] for review in reviews for grade in review["grades"]]
        interval = mean_of(losses).interval
        assert interval is not None
        low, high = interval
        score = Estimate(accuracy(losses), (accuracy([high]), accuracy([max(low, 0)])))
        scores.append(score.mean)
        everyone += reviews
        yield f"Accuracy of {level}", f"{score.format('.1f')}, {len(losses)} decisions", "", ""
    ordered = all(worse < better for worse, better in pairwise(scores))
    yield (
        "Accuracy rises from easy to medium to hard",
        "yes" if ordered else "no",
        "yes",
        verdict(ordered),
    )
    yield from _times("CPython", everyone, 15)


def pyodide(run: Run) -> Iterator[Row]:
    reviews = run.take("games under Pyodide", 2, samples.reviewed_under_pyodide)
    yield from _times("Pyodide under Node", reviews, 40)
    same = sum(review["same"] for review in reviews)
    result = f"{same} of {len(reviews)}"
    yield "Games graded the same as on CPython", result, "all", verdict(same == len(reviews))


def _times(runtime: str, reviews: list[Json], limit: int) -> Iterator[Row]:
    for title, key, target in (
        ("One player's game", "whole", limit),
        ("First result", "first", 2),
        ("A game's slowest request", "slowest", None),
    ):
        times = [review[key] for review in reviews]
        result = f"mean {fmean(times):.1f} s, at most {max(times):.1f} s in {len(times)} games"
        met = verdict(max(times) <= target) if target else ""
        yield f"{title}, {runtime}", result, f"{target} s" if target else "", met


MEASURES = dict(zip(Measure, (permuted, games, pyodide), strict=True))


def main(
    only: Annotated[list[Measure] | None, typer.Option(help="Repeatable.")] = None,
    scale: Annotated[float, typer.Option(min=0, help="Multiplies every sample size.")] = 1,
    reference_deals: Annotated[int, typer.Option(min=20, help="To cost a blunder.")] = 300,
    jobs: Annotated[int, typer.Option(min=1, help="Processes.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier run.")] = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    print(f"Seed {seed}; 95% intervals in brackets.\n")
    print("| Measure | Result | Target | Verdict |\n|---|---|---|---|")
    with ProcessPoolExecutor(jobs) as pool:
        run = Run(seed, scale, reference_deals, pool)
        for measure in only or Measure:
            for title, result, target, met in MEASURES[measure](run):
                print(f"| {title} | {result} | {target} | {met} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
