"""Seats one round in the formats where partners change: rotating, and winners move."""

from collections.abc import Sequence

from euchre.rules import Side
from euchre.tournament.seating.designs import (
    has_design,
    partnerships,
    whole_round,
)
from euchre.tournament.seating.matching import pair_off
from euchre.tournament.seating.meetings import Meetings, Pair, Seating, Seats, facing


def chart(size: int, rounds: int) -> list[Seating]:
    """The seating of every round with rotating partners, for the players 1 to `size`."""
    meetings = Meetings()
    for _ in range(rounds):
        meetings.add(rotating(range(1, size + 1), meetings))
    return meetings.rounds


def rotating(players: Sequence[int], meetings: Meetings) -> Seating:
    """Seats everyone with a new partner, and spreads their opponents as evenly as it can.

    It follows a design until somebody comes or goes, and from then on it searches.
    """
    size, number = len(players), len(meetings.rounds)
    pairs: list[Pair]
    if not (meetings.had_exactly(players) and has_design(size, number)):
        byes = meetings.due_a_bye(players)
        pairs = pair_off([one for one in players if one not in byes], meetings.cost_as_partners)
    elif designed := whole_round(size, number):
        return _with_byes(players, [tuple(players[place] for place in one) for one in designed])
    else:
        pairs = [(players[one], players[other]) for one, other in partnerships(size, number)]
    games = pair_off(pairs, meetings.cost_as_opponents)
    return _with_byes(players, [facing(*game) for game in games])


def _with_byes(players: Sequence[int], tables: list[tuple[int, ...]]) -> Seating:
    return Seating(tuple(tables), tuple(sorted(set(players).difference(*tables))))


def winners_move(players: Sequence[int], meetings: Meetings, winners: Sequence[Side]) -> Seating:
    """Moves the winners up a table and leaves the losers, and splits both pairs up.

    `winners` is the winning side at each table of the last round. Those of the first table go round
    to the last.
    """
    byes = meetings.due_a_bye(players)
    playing = [player for player in players if player not in byes]
    last = meetings.rounds[-1].tables if meetings.rounds else ()
    chairs: list[int] = []
    for table, seats in enumerate(last):
        below = (table + 1) % len(last)
        chairs += [*seats[1 - winners[table] :: 2], *last[below][winners[below] :: 2]]

    # Whoever sat out or is new takes a chair that has come free, or else a new table.
    coming = [player for player in playing if player not in chairs]
    line = []
    for player in chairs:
        if player in playing:
            line.append(player)
        elif coming:
            line.append(coming.pop(0))
    line += coming
    tables = (_split(line[first : first + 4], meetings, last) for first in range(0, len(line), 4))
    return Seating(tuple(tables), byes)


def _split(four: list[int], meetings: Meetings, last: Sequence[Seats]) -> Seats:
    """Seats four players so as to repeat the fewest partnerships, the last round's above all."""
    just_partnered = {seats[seat]: seats[seat - 2] for seats in last for seat in range(4)}

    def staleness(seats: Seats) -> tuple[int, int]:
        pairs = seats[::2], seats[1::2]
        return (
            sum(just_partnered.get(one) == other for one, other in pairs),
            sum(meetings.cost_as_partners(*pair) for pair in pairs),
        )

    a, b, c, d = four
    return min((a, b, c, d), (a, b, d, c), (a, c, b, d), key=staleness)
