"""How strong the bots are, against their targets: `python -m benchmarks.strength`.

It needs a C compiler and OpenSpiel. Every run draws a fresh seed unless it is given one.
"""

from dataclasses import dataclass
from enum import StrEnum
from random import SystemRandom
from typing import Annotated

import typer

from benchmarks.baselines.search import SampledSearch
from euchre.arena import BotError, Entrant, Estimate, Match, Report, run_match, show_progress
from euchre.bots.medium import first_medium
from euchre.cli.output import fail

EASY, MEDIUM, HARD = Entrant("easy"), Entrant("medium"), Entrant("hard")
FIRST_MEDIUM = Entrant("first medium", first_medium)
"""Medium without its mends. It never changes, so hard is measured against it."""


class Pairing(StrEnum):
    """A match that can be asked for by name."""

    SEARCH = "search"
    ISMCTS = "ismcts"
    HARD_MEDIUM = "hard-medium"
    MEDIUM_EASY = "medium-easy"
    PARTNER = "partner"


@dataclass(frozen=True)
class Row:
    """One pairing's title, target and size."""

    pairing: Pairing
    title: str
    target: float
    size: int
    whole_games: bool = False


ROWS = (
    Row(Pairing.SEARCH, "Hard over the sampled search", 0.10, 5000),
    Row(Pairing.ISMCTS, "Hard over ISMCTS at 1,000 simulations", 0.40, 1000),
    Row(Pairing.HARD_MEDIUM, "Hard over the first medium", 0.13, 8000),
    Row(Pairing.HARD_MEDIUM, "Hard over the first medium", 0.60, 2000, whole_games=True),
    Row(Pairing.MEDIUM_EASY, "Medium over easy", 0.13, 5000),
    Row(Pairing.MEDIUM_EASY, "Medium over easy", 0.60, 1000, whole_games=True),
    Row(Pairing.PARTNER, "Hard with a medium partner, over two mediums", 0.07, 20_000),
)


def teams(pairing: Pairing) -> tuple[tuple[Entrant, Entrant], Entrant]:
    """The side being measured, and its opponents."""
    match pairing:
        case Pairing.SEARCH:
            return (HARD, HARD), Entrant("search", SampledSearch())
        case Pairing.ISMCTS:
            # Imported here so that the other rows run without OpenSpiel.
            from benchmarks.baselines.ismcts import ismcts

            return (HARD, HARD), Entrant("ISMCTS", ismcts)
        case Pairing.HARD_MEDIUM:
            return (HARD, HARD), FIRST_MEDIUM
        case Pairing.MEDIUM_EASY:
            return (MEDIUM, MEDIUM), EASY
        case Pairing.PARTNER:
            return (HARD, FIRST_MEDIUM), FIRST_MEDIUM


def verdict(result: Estimate, target: float) -> str:
    word = "met" if result.mean >= target else "missed"
    clear = result.interval is not None and not result.interval[0] <= target <= result.interval[1]
    return word if clear else f"{word}, within the noise"


def table_line(row: Row, report: Report) -> str:
    match = report.match
    if row.whole_games:
        result, style, unit = report.win_rate, ".1%", "of games"
    else:
        result, style, unit = report.points_per_hand, "+.3f", "points a hand"
    times = [report.ms_per_move("a", match.a[0].name), report.ms_per_move("b", match.b[0].name)]
    cells = (
        row.title,
        f"{match.size:,} {match.unit}",
        f"{result.format(style)} {unit}",
        f"{row.target:{style}}",
        verdict(result, row.target),
        " and ".join(f"{ms or 0:.2f}" for ms in times),
    )
    return f"| {' | '.join(cells)} |"


def main(
    only: Annotated[list[Pairing] | None, typer.Option(help="Just these; repeatable.")] = None,
    scale: Annotated[float, typer.Option(min=0, help="Multiplies every row's size.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    seed: int | None = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    print(f"Seed {seed}\n")
    print("| Measure | Played | Result (95% interval) | Target | Verdict | ms a move |")
    print("|---|---|---|---|---|---|")
    for row in ROWS:
        if only and row.pairing not in only:
            continue
        ours, theirs = teams(row.pairing)
        size = max(1, round(row.size * scale))
        match = Match(a=ours, b=(theirs, theirs), size=size, seed=seed, whole_games=row.whole_games)
        try:
            with show_progress(row.title, size) as advance:
                report = run_match(match, jobs, advance)
        except BotError as error:
            fail(str(error))
        print(table_line(row, report), flush=True)


if __name__ == "__main__":
    typer.run(main)
