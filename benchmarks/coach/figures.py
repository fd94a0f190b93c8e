"""The coach's rankings, held against the references."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from benchmarks.coach.references import Reference
from benchmarks.coach.review import Json
from euchre.analysis.blend import group_of
from euchre.arena import Estimate

Row = tuple[str, str, str, str]
"""The measure, its result, its target and the verdict."""

FLAGS = ((0.25, 0.5, 0.95), (0.1, 0.25, 0.6))
"""The least and most that some moves really cost, and the share of them that must be flagged."""


class Judged(NamedTuple):
    """One legal action, as the coach and the reference have it."""

    position: Reference
    cost: float
    real_cost: float
    flagged: bool
    holds: bool | None
    """Whether its interval holds the reference's gap to the same best action. That has none."""


def judged(references: Sequence[Reference], rankings: Sequence[list[Json]]) -> list[Judged]:
    found = []
    for position, (best, *rest) in zip(references, rankings, strict=True):
        for row in (best, *rest):
            action = row["action"]
            gap = position.worths[best["action"]] - position.worths[action]
            # Costs are written to four places. A card equal to the best has no interval either.
            holds = abs(row["cost"] - gap) <= row["error"] + 1e-4 if row["error"] else None
            found.append(
                Judged(position, row["cost"], position.cost(action), row["flagged"], holds)
            )
    return found


def error_of(actions: Sequence[Judged]) -> float:
    """The root mean square of the costs' errors."""
    return sqrt(fmean([(one.cost - one.real_cost) ** 2 for one in actions]))


def verdict(met: bool, result: Estimate | None = None, target: float = 0) -> str:
    interval = result.interval if result else None
    unclear = interval is not None and interval[0] <= target <= interval[1]
    return ("met" if met else "missed") + (", within the noise" if unclear else "")


def errors(depth: str, actions: Sequence[Judged], target: float | None) -> Iterator[Row]:
    error = error_of(actions)
    result = f"{error:.3f}, over {len(actions)} actions"
    met = verdict(error <= target) if target else ""
    yield f"Error of a cost, {depth}", result, f"{target}" if target else "", met
    groups: dict[str, list[Judged]] = {}
    for one in actions:
        view = one.position.view
        kind, has_house_rules = group_of(view)
        rules = "house rules" if has_house_rules else "usual rules"
        names = [kind, rules, "at 0-0" if view.score == (0, 0) else "at other scores"]
        for name in names + ["all but the best"] * (one.real_cost > 0):
            groups.setdefault(name, []).append(one)
    parts = [f"{name} {error_of(group):.3f}" for name, group in sorted(groups.items())]
    yield "The same, by kind", ", ".join(parts), "", ""
    intervals = [one.holds for one in actions if one.holds is not None]
    yield _share(f"Intervals that hold the reference, {depth}", intervals, 0.9)


def flags(depth: str, actions: Sequence[Judged]) -> Iterator[Row]:
    for least, most, target in FLAGS:
        flagged = [one.flagged for one in actions if least <= one.real_cost < most]
        yield _share(f"Flagged {depth}, of moves that cost {least} to {most}", flagged, target)
    flagged = [one.flagged for one in actions if one.real_cost < 0.03]
    yield _share(f"Flagged {depth}, of moves that cost under 0.03", flagged, 0.02, at_most=True)


def _share(title: str, found: Sequence[bool], target: float, at_most: bool = False) -> Row:
    share = Estimate.of_share(sum(found), len(found))
    met = share.mean < target if at_most else share.mean >= target
    wanted = f"under {target:.0%}" if at_most else f"{target:.0%} or more"
    return title, f"{share.format('.1%')} of {len(found)}", wanted, verdict(met, share, target)
