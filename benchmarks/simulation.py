"""Plays through simulated faults on several nodes: `python -m benchmarks.simulation`."""

from collections import Counter
from itertools import count
from random import SystemRandom
from typing import Annotated

import typer

from euchre.arena import show_progress
from tests.simulation.faults import KINDS
from tests.simulation.planted import BUGS
from tests.simulation.run import simulate

_RUNS_FOR_A_BUG = 100


def replay(seed: int, trace: bool) -> bool:
    outcome = simulate(seed, echo=print if trace else None)
    print(f"Seed {seed}: {outcome.faults.total()} faults, and the trace {outcome.trace[:16]}.")
    if failure := outcome.failure:
        print(f"Failed at {failure.at:.3f} s, {failure.check}: {failure.detail}")
    return failure is None


def weather(wanted: int, first_seed: int) -> bool:
    faults, counts, failures = Counter[str](), Counter[str](), {}
    seeds, seconds = count(first_seed), 0.0
    with show_progress("faults", wanted) as advance:
        while (before := faults.total()) < wanted:
            outcome = simulate(seed := next(seeds))
            faults += outcome.faults
            counts += outcome.counts
            seconds += outcome.seconds
            if outcome.failure:
                failures[seed] = outcome.failure
            for _ in range(before, min(faults.total(), wanted)):
                advance()

    print("| Fault | Count |\n|---|--:|")
    for kind in KINDS:
        print(f"| {kind.capitalize()} | {faults[kind]:,} |")
    print(f"| All | {faults.total():,} |\n\n| Measure | Count |\n|---|--:|")
    print(f"| Runs, from seed {first_seed} | {next(seeds) - first_seed:,} |")
    print(f"| Simulated minutes | {seconds / 60:,.0f} |")
    for measure, number in sorted(counts.items()):
        print(f"| {measure.capitalize()} | {number:,} |")
    print(f"| Runs that failed | {len(failures)} |")
    for seed, failure in failures.items():
        print(f"\nSeed {seed}, {failure.check}: {failure.detail}")
        print(f"Replay it with: python -m benchmarks.simulation --seed {seed} --trace")
    return not failures


def catch(name: str, first_seed: int) -> bool:
    """Whether the usual runs find a planted bug. The faults are not chosen to suit it."""
    faults = 0
    with BUGS[name].planted():
        for run in range(_RUNS_FOR_A_BUG):
            outcome = simulate(first_seed + run)
            faults += outcome.faults.total()
            if outcome.failure:
                print(f"| {name} | {outcome.failure.check} | {run + 1} | {faults:,} |")
                return True
    print(f"| {name} | not caught | {_RUNS_FOR_A_BUG} | {faults:,} |")
    return False


def main(
    faults: Annotated[int, typer.Option(min=1)] = 10_000,
    first_seed: Annotated[int | None, typer.Option(help="Instead of a fresh one.")] = None,
    planted: Annotated[bool, typer.Option(help="Then plant each bug in turn.")] = True,
    seed: Annotated[int | None, typer.Option(help="Replay only this run.")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="With --seed, print every step.")] = False,
) -> None:
    if seed is not None:
        raise typer.Exit(0 if replay(seed, trace) else 1)
    first_seed = SystemRandom().getrandbits(32) if first_seed is None else first_seed
    passed = weather(faults, first_seed)
    # A run that fails by itself would seem to catch every bug.
    if planted and passed:
        print("\n| Planted bug | Check | Caught in run | Faults until then |\n|---|---|--:|--:|")
        caught = [catch(name, first_seed) for name in BUGS]
        passed = all(caught)
    if not passed:
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
