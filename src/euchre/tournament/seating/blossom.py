"""Edmonds' blossom algorithm, which finds the most games that can be played at once."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Graph: TypeAlias = Mapping[int, Sequence[int]]
"""Whom each may meet, the most wanted first."""


def match(graph: Graph, priority: Iterable[int]) -> dict[int, int]:
    """A largest matching, as each one's opponent.

    Nobody is left out for the sake of somebody later in `priority`.
    """
    mate: dict[int, int] = {}
    placed: set[int] = set()
    for one in priority:
        if one in mate or _bring_in(graph, one, mate, placed):
            placed.add(one)
    return mate


def _bring_in(graph: Graph, root: int, mate: dict[int, int], placed: set[int]) -> bool:
    """Matches `root` along an alternating path, which may free somebody who is not yet placed."""
    for other in graph[root]:
        if other not in mate:
            mate[root], mate[other] = other, root
            return True
    base = {one: one for one in graph}
    parent: dict[int, int] = {}
    outer, queue = {root}, deque([root])

    def flip(end: int | None) -> bool:
        while end is not None:
            before = parent[end]
            further = mate.get(before)
            mate[end], mate[before], end = before, end, further
        return True

    def bases_above(one: int) -> list[int]:
        path = [base[one]]
        while path[-1] != root:
            path.append(base[parent[mate[path[-1]]]])
        return path

    def shrink(one: int, other: int) -> None:
        """Treats the odd cycle that this edge closes as a single vertex."""
        above = set(bases_above(one))
        top = next(found for found in bases_above(other) if found in above)
        inside = set()
        for side, came_from in (one, other), (other, one):
            while base[side] != top:
                inside |= {base[side], base[mate[side]]}
                parent[side], came_from = came_from, mate[side]
                side = parent[came_from]
        for member in graph:
            if base[member] in inside:
                base[member] = top
                if member not in outer:
                    outer.add(member)
                    queue.append(member)

    while queue:
        one = queue.popleft()
        if one != root and one not in placed:
            return flip(mate.pop(one))
        for other in graph[one]:
            if base[one] == base[other] or mate.get(one) == other:
                continue
            if other in outer:
                shrink(one, other)
            elif other not in parent:
                parent[other] = one
                if other not in mate:
                    return flip(other)
                outer.add(mate[other])
                queue.append(mate[other])
    return False
