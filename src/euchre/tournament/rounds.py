"""Judges starting a round, undoing that, finishing the tournament, and how a table plays."""

from random import Random

from euchre.refusals import RefusalError
from euchre.tournament.commands import MoveOn, SwitchTable
from euchre.tournament.events import Event
from euchre.tournament.pairing import next_seating, obstacle, teams_of
from euchre.tournament.seating import Seats
from euchre.tournament.setup import MAX_ROUNDS
from euchre.tournament.state import BOTS, Match, Round, Tournament


def move_on(tournament: Tournament, command: MoveOn, rng: Random) -> list[Event]:
    """Starts or undoes a round, or finishes or resumes the tournament."""
    if command["type"] == "resume":
        return [{"type": "resumed"}] if tournament.finished else []
    if tournament.finished:
        raise RefusalError("stale", "The tournament is over.")
    if command["type"] == "start_round":
        return _start(tournament, rng)
    if not tournament.rounds:
        raise RefusalError("not_now", "No round has been started.")
    if command["type"] == "undo_round":
        return [{"type": "undone"}]
    _require_every_score(tournament)
    return [{"type": "finished"}]


def switch_table(tournament: Tournament, command: SwitchTable) -> list[Event]:
    """Moves a table to real cards or to phones, or leaves its game to bots."""
    _, match = find_match(tournament, command["round"], command["table"])
    if match.scores:
        raise RefusalError("stale", "That table has its score already.")
    if command["type"] == "leave_to_bots":
        if not match.on_phones:
            raise RefusalError("not_now", "Bots cannot play with real cards. Enter the score.")
        return [] if match.bots_finish else [{"type": "left_to_bots", "table": match.table}]
    if match.on_phones == (command["type"] == "to_phones"):
        return []
    if command["type"] == "to_cards" and has_bots(match.seats):
        raise RefusalError("not_now", "Bots cannot play with real cards.")
    if command["type"] == "to_phones" and not all_have_phones(tournament, match.seats):
        raise RefusalError("not_now", "Somebody at that table has no phone.")
    return [{"type": command["type"], "table": match.table}]


def find_match(tournament: Tournament, round_id: int, table: int) -> tuple[Round, Match]:
    found = next((one for one in tournament.rounds if one.id == round_id), None)
    if found is None:
        raise RefusalError("stale", "That round has been undone.")
    if not 1 <= table <= len(found.matches):
        raise RefusalError("malformed", f"That round has no table {table}.")
    return found, found.matches[table - 1]


def has_bots(seats: Seats) -> bool:
    return any(player in BOTS for player in seats)


def all_have_phones(tournament: Tournament, seats: Seats) -> bool:
    return all(player in BOTS or tournament.entrants[player].key for player in seats)


def _start(tournament: Tournament, rng: Random) -> list[Event]:
    _require_every_score(tournament)
    if reason := obstacle(tournament):
        raise RefusalError("not_now", reason)
    if len(tournament.rounds) >= MAX_ROUNDS:
        raise RefusalError("not_now", f"A tournament has up to {MAX_ROUNDS} rounds.")
    setup, (tables, byes) = tournament.setup, next_seating(tournament)
    new_teams: list[Event] = [
        {"type": "partnered", "entrant": one, "partner": other}
        for one, other in teams_of(tournament)
        if one not in BOTS and other not in BOTS and tournament.entrants[one].partner != other
    ]
    return [
        *new_teams,
        {
            "type": "round_started",
            "round": tournament.next_id,
            "tables": [list(seats) for seats in tables],
            "on_phones": [
                setup["on_phones"] and all_have_phones(tournament, one) for one in tables
            ],
            "byes": list(byes),
            "seed": rng.randbytes(16).hex() if setup["duplicate"] else None,
        },
    ]


def _require_every_score(tournament: Tournament) -> None:
    for match in tournament.latest.matches if tournament.latest else ():
        if not match.scores:
            raise RefusalError("not_now", f"Table {match.table} has no score yet.")
