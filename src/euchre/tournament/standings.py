"""The standings and the prizes, worked out afresh from the scores."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from euchre.rules import side_of
from euchre.tournament.setup import has_fixed_partners
from euchre.tournament.state import Tournament

PrizeKind: TypeAlias = Literal["most_loners", "best_round", "last_place"]


@dataclass(slots=True)
class Standing:
    """One entrant's row in the standings."""

    entrant: int
    rank: int = 0
    """Their place, from 1. Those who are level share one, and so do fixed partners."""
    by_round: dict[int, int] = field(default_factory=dict)
    """The points of each round that they have a score for, by its number from 1."""
    rounds_won: int = 0
    byes: int = 0
    loners: int = 0
    best_round: int = 0
    """Their most points in a round that was not mostly played for them by a bot."""

    @property
    def points(self) -> Fraction:
        return self._with_byes(sum(self.by_round.values()))

    @property
    def wins(self) -> Fraction:
        return self._with_byes(self.rounds_won)

    def _with_byes(self, total: int) -> Fraction:
        """A total, with each bye counted as an average round of their own."""
        played = len(self.by_round)
        return Fraction(total * (played + self.byes), played or 1)


class Prize(NamedTuple):
    kind: PrizeKind
    entrants: list[int]
    figure: Fraction


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone's standing, the leader first. Bots have none, nor has one who left unplayed."""
    lines = {entrant: Standing(entrant) for entrant in tournament.entrants}
    for number, played in enumerate(tournament.rounds, 1):
        # Not sooner, or whoever sits out would lead before the others had played.
        if played.complete or tournament.finished:
            for entrant in lines.keys() & played.byes:
                lines[entrant].byes += 1
        for match in played.matches:
            for seat, entrant in enumerate(match.seats):
                if match.score and entrant in lines:
                    lines[entrant].by_round[number] = match.score.points[side_of(seat)]
                    lines[entrant].rounds_won += match.score.winner == side_of(seat)
                    lines[entrant].loners += match.score.loners[seat]
                    if match.counts_for(seat):
                        line = lines[entrant]
                        line.best_round = max(line.best_round, line.by_round[number])

    by_wins = has_fixed_partners(tournament.setup)
    merit = {
        entrant: (line.wins, line.points) if by_wins else (line.points, line.wins)
        for entrant, line in lines.items()
        if line.by_round or tournament.entrants[entrant].present
    }
    ranked = [lines[entrant] for entrant in sorted(merit, key=merit.__getitem__, reverse=True)]
    rank = 1
    for _, group in groupby(ranked, lambda line: merit[line.entrant]):
        level = list(group)
        for line in level:
            line.rank = rank
        rank += ceil(len(level) / 2) if by_wins else len(level)
    return ranked


def prizes(lines: list[Standing], rounds: int) -> list[Prize]:
    """The prizes besides the podium. Last place is only for somebody who was there throughout."""
    players = [line for line in lines if line.by_round]
    never_absent = [line for line in players if len(line.by_round) + line.byes == rounds]
    won = []
    if leaders := _best(players, lambda line: line.loners):
        won.append(_prize("most_loners", leaders, leaders[0].loners))
    if leaders := _best(players, lambda line: line.best_round):
        won.append(_prize("best_round", leaders, leaders[0].best_round))
    if last := _best(never_absent, lambda line: line.rank - 1):
        won.append(_prize("last_place", last, last[0].points))
    return won


def _best(lines: list[Standing], figure: Callable[[Standing], int]) -> list[Standing]:
    """Those with the highest figure, or nobody if that is 0."""
    most = max(map(figure, lines), default=0)
    return [line for line in lines if most and figure(line) == most]


def _prize(kind: PrizeKind, winners: list[Standing], figure: Fraction | int) -> Prize:
    return Prize(kind, [line.entrant for line in winners], Fraction(figure))


def rounded(figure: Fraction) -> float:
    """A figure rounded to two decimals. Only a bye makes one that is not whole."""
    return int(figure) if figure.denominator == 1 else round(float(figure), 2)
