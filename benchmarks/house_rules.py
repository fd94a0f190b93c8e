"""Hard over medium under each house rule, and under mixes: `python -m benchmarks.house_rules`."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random, SystemRandom
from typing import Annotated, Any

import typer

from benchmarks.strength import FIRST_MEDIUM, HARD, verdict
from euchre.arena import Match, run_match
from euchre.bots.hard.inputs import DEPARTURES
from euchre.rules import EuchreError, Options

TARGET = 0.10
LENGTHS = (("target", 5), ("target", 30), ("win_by_two", True), ("hands", 8))
CHANCE_OF_A_RULE = 0.3


def mixes(rng: Random) -> Iterator[dict[str, Any]]:
    while True:
        rules = dict(rule for rule in DEPARTURES if rng.random() < CHANCE_OF_A_RULE)
        with suppress(EuchreError):
            Options.from_dict(rules)
            yield rules


def main(
    deals: Annotated[int, typer.Option(min=2, help="For each row.")] = 2000,
    mixed: Annotated[int, typer.Option(min=0, help="How many random mixes.")] = 6,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    seed: int | None = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    print(f"Seed {seed}\n\n| Rules | Points a hand (95% interval) | Verdict |\n|---|---|---|")
    drawn = mixes(Random(seed))
    tables = [dict([rule]) for rule in (*LENGTHS, *DEPARTURES)] + [
        next(drawn) for _ in range(mixed)
    ]
    for row, rules in enumerate(tables):
        options = Options.from_dict(rules)
        match = Match(
            a=(HARD, HARD),
            b=(FIRST_MEDIUM, FIRST_MEDIUM),
            size=deals,
            seed=seed + row,
            options=options,
        )
        result = run_match(match, jobs).points_per_hand
        named = ", ".join(f"`{name}={value}`".lower() for name, value in rules.items())
        print(f"| {named} | {result.format('+.3f')} | {verdict(result, TARGET)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
