"""The coach against its targets: `python -m benchmarks.coach`.

It needs a C compiler and numpy for the references, and the repository's history for release 2.0.0.
The `pyodide` measure needs Node, and `npm ci` in web/. Times are CPU seconds.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random, SystemRandom
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from benchmarks.coach import calibration, figures, samples
from benchmarks.coach.figures import Row, verdict
from benchmarks.coach.references import Reference, references
from benchmarks.coach.review import Json, full_hint, review
from euchre.analysis.evaluation import QUICK, evaluate
from euchre.analysis.grades import accuracy, needs_a_closer_look
from euchre.arena import show_progress
from euchre.coach import analyse
from euchre.coach.ranking import ranking
from euchre.rules import Options
from tests.support.releases import check_out

HERE = Path(__file__).parent
CPYTHON = [sys.executable, "-P", str(HERE / "review.py")]
PYODIDE = ["node", str(HERE / "pyodide.mjs")]
WIDTH = 0.05


class Measure(StrEnum):
    QUICK = "quick"
    FULL = "full"
    LONGER = "longer"
    HINT_COST = "hint-cost"
    CPYTHON = "cpython"
    PYODIDE = "pyodide"
    PERMUTED = "permuted"
    GAMES = "games"
    CALIBRATION = "calibration"


@dataclass(frozen=True)
class Run:
    """The settings of one run."""

    seed: int
    scale: float
    kept_in: Path | None

    def seeds(self, label: str, size: int) -> list[str]:
        return [f"{self.seed} {label} {n}" for n in range(max(2, round(size * self.scale)))]

    def references(self, label: str, size: int) -> list[Reference]:
        with show_progress(label, len(seeds := self.seeds(label, size))) as advance:
            return references(seeds, self.kept_in, advance)

    @cached_property
    def positions(self) -> list[Reference]:
        return self.references("positions", 600)

    def games(self, level: str, size: int) -> list[str]:
        return [samples.game(Random(seed), level) for seed in self.seeds(f"{level} games", size)]


def quick(run: Run) -> Iterator[Row]:
    views = [one.view for one in run.positions]
    rankings = [[dict(row) for row in ranking(evaluate(view, QUICK), view.board)] for view in views]
    actions = figures.judged(run.positions, rankings)
    yield from figures.errors("from the network alone", actions, None)
    noise = sqrt(fmean([error**2 for one in run.positions for error in one.noise.values()]))
    deals = fmean([one.deals for one in run.positions])
    yield "The references' own error", f"{noise:.3f}, from a mean of {deals:,.0f} deals", "", ""


def full(run: Run) -> Iterator[Row]:
    rankings = [full_hint(dict(one.request))["ranking"] for one in run.positions]
    actions = figures.judged(run.positions, rankings)
    yield from figures.errors("in a full hint", actions, 0.07)
    yield from figures.flags("in a full hint", actions)
    reviewed = [*map(_as_reviewed, run.positions, rankings)]
    yield from figures.flags("in a review", figures.judged(run.positions, reviewed))


def _as_reviewed(position: Reference, thorough: list[Json]) -> list[Json]:
    """Each action's row in the review of a game in which it was played."""
    view, closer = position.view, {row["action"]: row for row in thorough}
    evaluation = evaluate(view, QUICK)
    return [
        closer[row["action"]] if needs_a_closer_look(view, value) else dict(row)
        for value, row in zip(evaluation.values, ranking(evaluation, view.board), strict=True)
    ]


def longer(run: Run) -> Iterator[Row]:
    positions, started = run.positions[: len(run.seeds("longer", 12))], process_time()
    rankings = [
        [
            {"action": str(row.action), "cost": row.cost, "error": row.error, "flagged": False}
            for row in analyse(one.view, WIDTH)
        ]
        for one in positions
    ]
    seconds = (process_time() - started) / len(positions)
    error = figures.error_of(figures.judged(positions, rankings))
    result = f"{error:.3f} in {len(positions)} positions, at a mean of {seconds:.1f} s"
    yield f"Error of a cost, after thinking to ±{WIDTH}", result, "", ""


def cpython(run: Run) -> Iterator[Row]:
    games = run.games("easy", 2) + run.games("medium", 4)
    theirs, ours = _beside_the_release(CPYTHON, {"games": games})
    yield _ratio("A review of one player, in CPython", theirs, ours, 0.2)


def hint_cost(run: Run) -> Iterator[Row]:
    # The release does not know every one of today's rules.
    usual = [one for one in run.positions if one.view.board.options == Options()]
    positions = usual[: len(run.seeds("timed", 100))]
    theirs, ours = _beside_the_release(CPYTHON, {"positions": [one.request for one in positions]})
    yield _ratio("A full hint, in CPython", theirs, ours, 1)
    old, new = (
        figures.error_of(figures.judged(positions, [one["ranking"] for one in side["replies"]]))
        for side in (theirs, ours)
    )
    yield "Error of a cost in those hints", f"{new:.3f}, against {old:.3f}", "", ""


def pyodide(run: Run) -> Iterator[Row]:
    games = run.games("medium", 2)
    theirs, ours = _beside_the_release(PYODIDE, {"games": games})
    yield _ratio("A review of one player, in Pyodide under Node", theirs, ours, 0.2)
    same = ours["replies"] == [*map(review, games)]
    yield "Graded the same as in CPython", "yes" if same else "no", "yes", verdict(same)


def _beside_the_release(command: list[str], task: Json) -> tuple[Json, Json]:
    """The same task's result in release 2.0.0, and in today's sources."""

    def done_by(sources: Path) -> Json:
        environment = os.environ | {"PYTHONPATH": str(sources)}
        output = subprocess.check_output(command, input=json.dumps(task).encode(), env=environment)
        result: Json = json.loads(output)
        return result

    with TemporaryDirectory() as folder:
        check_out("2.0.0", folder, "src")
        return done_by(Path(folder, "src")), done_by(HERE.parents[1] / "src")


def _ratio(title: str, theirs: Json, ours: Json, target: float) -> Row:
    old, new = (side["seconds"] / len(side["replies"]) for side in (theirs, ours))
    result = f"{new / old:.2f} of 2.0.0's: {new:.2f} s against {old:.2f} s"
    return title, result, f"{target}", verdict(new / old <= target)


def permuted(run: Run) -> Iterator[Row]:
    changed = [*map(samples.permuted_differs, run.seeds("permutations", 20))]
    title = "Hints or grades changed by permuting unseen cards"
    yield title, f"{sum(changed)} of {len(changed)}", "none", verdict(not any(changed))


def games(run: Run) -> Iterator[Row]:
    scores = []
    for level in ("easy", "medium", "hard"):
        grades = [grade for egn in run.games(level, 20) for grade in review(egn)]
        scores.append(accuracy([grade["tally"]["loss"] for grade in grades]))
        flagged = fmean([grade["flagged"] for grade in grades])
        result = f"{scores[-1]:.1f}, with {flagged:.1%} of {len(grades)} decisions flagged"
        yield f"Accuracy of {level}", result, "", ""
    ordered = all(worse < better for worse, better in pairwise(scores))
    title = "Accuracy rises from easy to medium to hard"
    yield title, "yes" if ordered else "no", "yes", verdict(ordered)


def calibrate(run: Run) -> Iterator[Row]:
    fitted = calibration.fitted(run.references("calibration", 300))
    for (kind, has_house_rules), deals in fitted.items():
        rules = "house" if has_house_rules else "usual"
        yield f"Deals that a forecast is worth: {kind}, {rules} rules", f"{deals}", "", ""


_MEASURES = (quick, full, longer, hint_cost, cpython, pyodide, permuted, games, calibrate)
MEASURES = dict(zip(Measure, _MEASURES, strict=True))


def main(
    only: Annotated[list[Measure] | None, typer.Option(help="Repeatable.")] = None,
    scale: Annotated[float, typer.Option(min=0, help="Multiplies every sample size.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier run.")] = None,
    keep: Annotated[Path | None, typer.Option(help="A file that keeps the references.")] = None,
) -> None:
    run = Run(SystemRandom().getrandbits(32) if seed is None else seed, scale, keep)
    print(f"Seed {run.seed}; 95% intervals in brackets.\n")
    print("| Measure | Result | Target | Verdict |\n|---|---|---|---|")
    for measure in only or Measure:
        for title, result, target, met in MEASURES[measure](run):
            print(f"| {title} | {result} | {target} | {met} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
