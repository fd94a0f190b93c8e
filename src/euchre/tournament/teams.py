"""Fixed partners as teams. A team goes on when a substitute takes the place of one of its two."""

from collections import Counter
from collections.abc import Iterable, Sequence

from euchre.tournament.seating import Fixtures, Pair, Seating, facing
from euchre.tournament.state import BOTS


class Teams:
    """Numbers the teams of each round from 1, and keeps the rounds as games between teams."""

    def __init__(self, rounds: Iterable[Seating]) -> None:
        self.rounds: list[Fixtures] = []
        self._team_of: dict[int, int] = {}
        self._rounds_for: Counter[tuple[int, int]] = Counter()
        self._founders: list[int] = []
        for tables, byes in rounds:
            playing = [(seats[side], seats[side + 2]) for seats in tables for side in (0, 1)]
            teams = [*self.numbered([*playing, *zip(byes[::2], byes[1::2], strict=False)])]
            games = zip(teams[: len(playing) : 2], teams[1 : len(playing) : 2], strict=True)
            self.rounds.append(Fixtures(tuple(games), tuple(teams[len(playing) :])))

    def numbered(self, pairs: Sequence[Pair]) -> dict[int, Pair]:
        """The pairs of the next round, in the same order, each under its team's number.

        When two partners part, the team stays with whichever has played for it longer.
        """
        members = [[one for one in pair if one not in BOTS] or pair[:1] for pair in pairs]
        claims = sorted(
            (-self._rounds_for[one, self._team_of[one]], place, self._team_of[one])
            for place, people in enumerate(members)
            for one in people
            if one in self._team_of
        )
        found: dict[int, int] = {}
        for _, place, team in claims:
            if place not in found and team not in found.values():
                found[place] = team
        for place, people in enumerate(members):
            if place not in found:
                self._founders.append(pairs[place][0])
                found[place] = len(self._founders)
            for one in people:
                self._team_of[one] = found[place]
                self._rounds_for[one, found[place]] += 1
        return {found[place]: pair for place, pair in enumerate(pairs)}

    def place_on_the_list(self, team: int) -> tuple[bool, int]:
        """A sort key: teams by when their first member joined, and the bots' own last."""
        return self._founders[team - 1] in BOTS, self._founders[team - 1]


def seated(fixtures: Fixtures, pairs: dict[int, Pair]) -> Seating:
    """The seating of a round, given who plays for each team."""
    tables = tuple(facing(pairs[one], pairs[other]) for one, other in fixtures.games)
    return Seating(tables, tuple(one for team in fixtures.byes for one in pairs[team]))
