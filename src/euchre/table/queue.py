"""Who waits for a seat, who comes in for the next game, and who makes way."""

from typing import TypeAlias

from euchre.rules import SEATS, Seat, side_of
from euchre.table.commands import NextUp
from euchre.table.events import Event
from euchre.table.permissions import Actor
from euchre.table.presence import Presence
from euchre.table.roster import Member, Roster
from euchre.table.seating import seated_in, would_see_two_hands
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


def seat_on_arrival(actor: Actor) -> list[Event]:
    """The events that seat a member who has just connected, if a seat is theirs for the taking.

    Whoever a game began without takes over from a bot at once. Others sit down between games.
    """
    table, roster, member = actor.table, actor.roster, actor.member
    if member is None or member.stepped_out or member.watches:
        return []
    was_missed = member.seat_missed is not None
    if actor.seat is not None:
        return [{"type": "returned", "member": member.id}] if was_missed else []
    free = [
        seat
        for seat in sorted(SEATS, key=lambda seat: seat != member.seat_missed)
        if roster.seats[seat] is None and not would_see_two_hands(table, actor.viewer.keys, seat)
    ]
    is_next = member in _wanting_a_seat(roster, actor.presence)[: len(free)]
    if free and (was_missed or (is_next and table.stage != "playing")):
        return [seated_in(roster, member.id, free[0])]
    return []


def first_seats(table: Table, presence: Presence) -> Seats:
    """The seating of a game that starts from the lobby: whoever is here, and nobody who is not."""
    roster = table.roster
    staying = {one.id for one in roster.seated if not one.stepped_out}
    staying -= {one.id for one in absent(roster, presence)}
    free = [seat for seat in SEATS if roster.seats[seat] not in staying]
    return _filled(roster.seats, free, _wanting_a_seat(roster, presence))


def absent(roster: Roster, presence: Presence) -> list[Member]:
    """Those who have a seat and mean to play, but are not connected."""
    return [one for one in roster.seated if not (one.stepped_out or one.key in presence.connected)]


def next_seats(table: Table, presence: Presence, next_up: NextUp | None) -> Seats:
    """The seating of a rematch. With no `next_up`, only those who stepped out make way."""
    roster = table.roster
    ready = _ready(roster, presence)
    given_up = [roster.seats.index(one.id) for one in roster.seated if one.stepped_out]
    if next_up:
        given_up += [roster.seats.index(one.id) for one in absent(roster, presence)]
    others = _seats_on_offer(table, next_up) if next_up else []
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


def _wanting_a_seat(roster: Roster, presence: Presence) -> list[Member]:
    """Those who are ready, but for any who gave up a seat to watch."""
    return [one for one in _ready(roster, presence) if not one.watches]


def _seats_on_offer(table: Table, next_up: NextUp) -> list[Seat]:
    """The seats that the queue may take, in the order that they are given up.

    Bots' seats go first, so that nobody watches a bot play. Then come those of the longest seated.
    """
    roster, game = table.roster, table.played[-1]
    # By person, since the seats may have been shuffled after the game.
    won = {player for seat, player in enumerate(game.players) if side_of(seat) == game.winner}
    staying = won if next_up == "winners_stay" else set()
    bots = [seat for seat in SEATS if roster.seats[seat] is None]
    bots.sort(key=lambda seat: roster.players[seat] in staying)
    # Somebody who sat down after that game has yet to have their turn.
    people = [one for one in roster.seated if one.id in game.players and one.id not in staying]
    people.sort(key=lambda one: roster.by_wait.index(one.id))
    return [*bots, *(roster.seats.index(one.id) for one in people)]


def _filled(seats: tuple[int | None, ...], vacated: list[Seat], ready: list[Member]) -> Seats:
    """The seating with each vacated seat given to the next who is ready, or else left empty."""
    filled, coming = list(seats), (member.id for member in ready)
    for seat in vacated:
        filled[seat] = next(coming, None)
    return filled
