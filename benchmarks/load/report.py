"""The results as markdown, each target marked met or missed."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from benchmarks.in_turns import Comparison
from benchmarks.load.measure import Result
from benchmarks.load.newcomers import Newcomers
from euchre.bots import Level

_NOISE = 1.10
"""The growth that still counts as none, since one run's CPU figures are never equal."""


@dataclass
class Report:
    """Every measurement of one run."""

    few: int
    many: int
    crowd: int
    interval: float
    ours: dict[int, Result] = field(default_factory=dict)
    rival: dict[int, Result] = field(default_factory=dict)
    two_nodes: dict[int, Result] = field(default_factory=dict)
    with_bots: dict[Level, Result] = field(default_factory=dict)
    overload: tuple[Result, Newcomers] | None = None
    over_rival: dict[int, Comparison] = field(default_factory=dict)
    late_over_early: Comparison | None = None

    def lines(self) -> Iterator[str]:
        yield "| Server | Tables | Moves/s | CPU a move | Median | p99 | Worst | Memory |"
        yield "|---|--:|--:|--:|--:|--:|--:|--:|"
        for title, results in [
            ("Euchre, SQLite on disk", self.ours),
            ("boardgame.io, in memory", self.rival),
            ("Euchre, two nodes on PostgreSQL", self.two_nodes),
        ]:
            for tables, result in results.items():
                yield _row(title, tables, result)
        for level, result in self.with_bots.items():
            yield _row(f"Euchre, two {level} bots at each table", self.many, result)
        if self.overload:
            result, newcomers = self.overload
            yield _row("Euchre, overloaded", self.crowd, result)
            refusals = newcomers.refusal_seconds
            yield (
                f"\nUnder overload, {newcomers.let_in} newcomers were let in and {len(refusals)}"
                f" turned away, the slowest in {max(refusals, default=0):.1f} s."
            )
        yield "\n| Target | Measured | |\n|---|--:|---|"
        for target, measured, met in self._targets():
            yield f"| {target} | {measured} | {'met' if met else 'missed'} |"

    def _targets(self) -> Iterator[tuple[str, str, bool]]:
        for tables, found in self.over_rival.items():
            title = f"CPU a move over boardgame.io's, {tables:,} tables"
            most = 0.67 if tables == self.many else 1
            yield f"{title}: at most {most}", str(found), found.ratio <= most
        for tables, most_ms in ((self.many, 50), (self.crowd, 100)):
            if result := self.ours.get(tables):
                yield (
                    f"p99 under {most_ms} ms, {tables:,} tables",
                    f"{result.p99_ms:.1f} ms at {result.moves_a_second:,.0f} moves/s",
                    result.p99_ms < most_ms
                    and result.moves_a_second >= 0.98 * tables / self.interval,
                )
        if hard := self.with_bots.get(Level.HARD):
            yield "p99 under 50 ms beside hard bots", f"{hard.p99_ms:.1f} ms", hard.p99_ms < 50
        if big := self.ours.get(self.many):
            yield "Memory under 400 MB", f"{big.megabytes:.0f} MB", big.megabytes < 400
            if small := self.ours.get(self.few):
                growth = big.cpu_ms / small.cpu_ms
                yield _flat(f"at {self.many:,} tables over {self.few:,}", growth, f"{growth:.2f}")
        if late := self.late_over_early:
            yield _flat("after ten games over in the first", late.ratio, str(late))


def _flat(what: str, growth: float, measured: str) -> tuple[str, str, bool]:
    return f"CPU a move {what}: at most {_NOISE:.2f}", measured, growth <= _NOISE


def _row(title: str, tables: int, result: Result) -> str:
    database = f" + {result.database_cpu_ms:.2f} in PostgreSQL" if result.database_cpu_ms else ""
    return (
        f"| {title} | {tables:,} | {result.moves_a_second:.0f} | {result.cpu_ms:.2f} ms{database} "
        f"| {result.median_ms:.1f} ms | {result.p99_ms:.1f} ms | {result.worst_ms:.0f} ms "
        f"| {result.megabytes:.0f} MB |"
    )
