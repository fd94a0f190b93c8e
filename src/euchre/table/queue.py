"""Who waits for a seat, who comes in for the next game, and who makes way."""

from typing import TypeAlias

from euchre.rules import SEATS, Seat, side_of
from euchre.table.commands import NextUp
from euchre.table.events import Event
from euchre.table.permissions import Actor
from euchre.table.presence import Presence
from euchre.table.roster import Member, Roster
from euchre.table.state import Table

Seats: TypeAlias = list[int | None]


def step_out(actor: Actor) -> list[Event]:
    member = actor.require_member()
    if member.stepped_out:
        return []
    events: list[Event] = [{"type": "stepped_out", "member": member.id}]
    if actor.seat is None or actor.table.stage == "playing":
        return events
    seats = _filled(actor.roster.seats, [actor.seat], _ready(actor.roster, actor.presence))
    return [*events, *seating_events(actor, seats)]


def step_in(actor: Actor) -> list[Event]:
    member, seats = actor.require_member(), actor.roster.seats
    if not member.stepped_out:
        return []
    events: list[Event] = [{"type": "stepped_in", "member": member.id}]
    if actor.seat is None and actor.table.stage != "playing" and None in seats:
        events.append({"type": "seated", "members": _filled(seats, [seats.index(None)], [member])})
    return events


def next_seats(table: Table, presence: Presence, next_up: NextUp | None) -> Seats:
    """The seating of the next game. With no `next_up`, only those who stepped out make way."""
    roster = table.roster
    ready = _ready(roster, presence)
    given_up = [roster.seats.index(one.id) for one in roster.seated if one.stepped_out]
    others = _seats_on_offer(table, presence, next_up) if next_up else []
    on_offer = list(dict.fromkeys([*given_up, *others]))
    return _filled(roster.seats, on_offer[: max(len(ready), len(given_up))], ready)


def seating_events(actor: Actor, seats: Seats) -> list[Event]:
    """The events that bring in this seating. An actor with a say also accepts its newcomers."""
    roster = actor.roster
    newcomers = [one.id for one in roster.members if one.id in seats and not one.accepted]
    events: list[Event] = []
    if actor.has_a_say:
        events += [{"type": "accepted", "member": member} for member in newcomers]
    if tuple(seats) != roster.seats:
        events.append({"type": "seated", "members": seats})
    return events


def _ready(roster: Roster, presence: Presence) -> list[Member]:
    """Those in the queue who could sit down now. The others keep their place in it."""
    return [one for one in roster.waiting if one.key in presence.connected and not one.stepped_out]


def _seats_on_offer(table: Table, presence: Presence, next_up: NextUp) -> list[Seat]:
    """The seats that the queue may take, in the order that they are given up.

    Bots' seats go first, so that nobody watches a bot play. Then come those of the longest seated.
    """
    roster, game = table.roster, table.played[-1]
    # By person, since the seats may have been shuffled after the game.
    won = {player for seat, player in enumerate(game.players) if side_of(seat) == game.winner}
    gone = {one.id for one in roster.seated if presence.lapsed(one.key)}
    staying = won - gone if next_up == "winners_stay" else set()
    bots = [seat for seat in SEATS if roster.seats[seat] is None]
    bots.sort(key=lambda seat: roster.players[seat] in staying)
    # Somebody who sat down after that game has yet to have their turn.
    people = [one for one in roster.seated if one.id in game.players and one.id not in staying]
    people.sort(key=lambda one: (one.id not in gone, roster.by_wait.index(one.id)))
    return [*bots, *(roster.seats.index(one.id) for one in people)]


def _filled(seats: tuple[int | None, ...], vacated: list[Seat], ready: list[Member]) -> Seats:
    """The seating with each vacated seat given to the next who is ready, or else left empty."""
    filled, coming = list(seats), (member.id for member in ready)
    for seat in vacated:
        filled[seat] = next(coming, None)
    return filled
