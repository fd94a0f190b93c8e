"""Seats a tournament's next round, by its format."""

from collections.abc import Iterator

from euchre.tournament import seating
from euchre.tournament.seating import Meetings, Pair, Seating
from euchre.tournament.setup import has_fixed_partners
from euchre.tournament.standings import standings
from euchre.tournament.state import BOTS, Tournament


def obstacle(tournament: Tournament) -> str | None:
    """Why no round could be seated now."""
    if len(_players(tournament)) >= 4:
        return None
    return "A round needs four people." if tournament.present else "Nobody is here to play yet."


def planned_rounds(tournament: Tournament) -> int:
    """How many rounds the tournament will have, as things stand."""
    planned = tournament.setup["rounds"]
    if tournament.setup["format"] == "round_robin":
        planned = seating.round_robin_length(max(len(teams_of(tournament)), 2))
    return max(planned, len(tournament.rounds))


def next_seating(tournament: Tournament) -> Seating:
    """The tables and the byes of the next round."""
    return _seat(tournament, Meetings(one.seating for one in tournament.rounds))


def seatings_to_come(tournament: Tournament) -> Iterator[Seating]:
    """The seating of each round that is left, if nobody comes or goes.

    There are none in a format where the scores decide them.
    """
    if tournament.setup["format"] in ("rotating", "round_robin") and not obstacle(tournament):
        meetings = Meetings(one.seating for one in tournament.rounds)
        for _ in range(planned_rounds(tournament) - len(tournament.rounds)):
            meetings.add(_seat(tournament, meetings))
            yield meetings.rounds[-1]


def teams_of(tournament: Tournament) -> list[Pair]:
    """The fixed partnerships of the next round.

    Those whose partner is here stay together. The rest pair off in the order they came, and one may
    be left over.
    """
    if not has_fixed_partners(tournament.setup):
        return []
    here = {one.id: one.partner for one in tournament.present}
    teams = [(one, other) for one, other in here.items() if other in here and one < other]
    single = [one for one in _players(tournament) if here.get(one) not in here]
    # In an order that making these partnerships does not change, and with the bots' own pair last.
    return sorted(
        [*teams, *zip(single[::2], single[1::2], strict=False)],
        key=lambda team: (team[0] in BOTS, team[0]),
    )


def _players(tournament: Tournament) -> list[int]:
    """Everyone who is here, and any bots that are to fill the last table."""
    people, setup = tournament.present, tournament.setup
    bots_fill = setup["on_phones"] and setup["bots"] and all(one.key for one in people)
    return [*(one.id for one in people), *BOTS[: -len(people) % 4 if bots_fill else 0]]


def _seat(tournament: Tournament, meetings: Meetings) -> Seating:
    match tournament.setup["format"]:
        case "rotating":
            return seating.rotating(_players(tournament), meetings)
        case "winners_move":
            return seating.winners_move(_players(tournament), meetings, _winners(tournament))
        case "round_robin":
            return seating.round_robin(teams_of(tournament), meetings)
        case "swiss":
            place = {line.entrant: index for index, line in enumerate(standings(tournament))}
            ranked = sorted(teams_of(tournament), key=lambda team: place.get(team[0], len(place)))
            return seating.swiss(ranked, meetings)


def _winners(tournament: Tournament) -> list[int]:
    """The winning side at each table of the latest round. After a tie it is side 0 that moves."""
    matches = tournament.latest.matches if tournament.latest else ()
    return [(match.score and match.score.winner) or 0 for match in matches]
