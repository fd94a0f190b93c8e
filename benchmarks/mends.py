"""What medium's mends gain, on duplicate deals: `python -m benchmarks.mends`."""

from random import SystemRandom
from typing import Annotated, Any

import typer

from benchmarks.strength import FIRST_MEDIUM, MEDIUM
from euchre.arena import Match, run_match
from euchre.rules import Options

MENDED_RULES = ("partners_best", "canadian_loner", "joker")
"""The house rules that have mends of their own."""


def main(
    deals: Annotated[int, typer.Option(min=10, help="A house rule gets a fifth.")] = 15_000,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    seed: int | None = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    print(f"Seed {seed}\n\n| Rules | Deals | Points a hand (95% interval) |\n|---|--:|---|")
    tables: list[dict[str, Any]] = [{}, *({rule: True} for rule in MENDED_RULES)]
    for rules in tables:
        size, options = deals // 5 if rules else deals, Options.from_dict(rules)
        match = Match(
            a=(MEDIUM, MEDIUM),
            b=(FIRST_MEDIUM, FIRST_MEDIUM),
            size=size,
            seed=seed,
            options=options,
        )
        gain = run_match(match, jobs).points_per_hand
        print(f"| {', '.join(rules) or 'Usual'} | {size:,} | {gain.format('+.3f')} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
