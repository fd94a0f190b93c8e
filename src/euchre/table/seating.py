"""Judges who sits where, and when a bot may play for a person."""

from collections.abc import Sequence, Set
from random import Random

from euchre.bots import Level
from euchre.refusals import RefusalError
from euchre.rules import SEATS, Seat
from euchre.table.events import Event
from euchre.table.permissions import Actor, replaceable
from euchre.table.roster import Roster
from euchre.table.state import Table
from euchre.viewer import Key

# Seat 0 stays and the rest move round, so three games partner everyone with everyone.
ROTATION = (0, 3, 1, 2)


def seated_in(roster: Roster, member_id: int | None, seat: Seat) -> Event:
    """The event that seats a member. Whoever was there gets the member's old seat, or watches."""
    members = list(roster.seats)
    if member_id is not None and member_id in members:
        members[members.index(member_id)] = members[seat]
    members[seat] = member_id
    return {"type": "seated", "members": members}


def reordered(seats: Sequence[int | None], order: Sequence[Seat]) -> list[Event]:
    """The events that move people and bots. `order` gives where each seat's player comes from."""
    return [
        {"type": "seated", "members": [seats[seat] for seat in order]},
        {"type": "bots_moved", "order": list(order)},
    ]


def would_see_two_hands(table: Table, keys: Set[Key], seat: Seat) -> bool:
    """Whether taking this seat would show the person with these keys a second hand of a deal."""
    seen = table.roster.hands_seen
    return table.stage == "playing" and any(key in keys and other != seat for key, other in seen)


def sit(actor: Actor, seat: Seat) -> list[Event]:
    member = actor.require_member()
    if actor.seat == seat:
        return []
    if actor.seat is not None:
        actor.require_no_game()
    if actor.roster.seats[seat] is not None:
        raise RefusalError("seat_taken", "Somebody is in that seat.")
    if would_see_two_hands(actor.table, actor.viewer.keys, seat):
        raise RefusalError("not_now", "You have seen another seat's cards. Wait for the next deal.")
    return [seated_in(actor.roster, member.id, seat)]


def place(actor: Actor, member_id: int, seat: Seat) -> list[Event]:
    actor.require_control()
    actor.require_a_say()
    actor.require_no_game()
    if actor.roster.member(member_id) is None:
        raise RefusalError("stale", "That person has left.")
    events: list[Event] = [
        {"type": "accepted", "member": member_id},
        seated_in(actor.roster, member_id, seat),
    ]
    return events if member_id in actor.roster.seats else [*events, *_stood_up(actor, seat)]


def clear_seat(actor: Actor, seat: Seat) -> list[Event]:
    if actor.seat == seat:
        actor.require_no_game()
    else:
        actor.require_control()
        actor.require_a_say()
    owner = actor.roster.member_at(seat)
    if owner is None:
        return []
    if actor.table.stage == "playing":
        if owner.key in actor.presence.connected:
            raise RefusalError("not_now", "That player is here, and keeps the seat for this game.")
        if not owner.stood_in_for:
            _require_replaceable(actor, seat)
    return [seated_in(actor.roster, None, seat), *_stood_up(actor, seat)]


def shuffle(actor: Actor, rng: Random) -> list[Event]:
    actor.require_control()
    actor.require_no_game()
    return reordered(actor.roster.seats, rng.sample(SEATS, len(SEATS)))


def set_level(actor: Actor, seat: Seat, level: Level) -> list[Event]:
    actor.require_control()
    levels = [bot.level for bot in actor.roster.bots]
    levels[seat] = level
    return [{"type": "levels_set", "levels": levels}]


def stand_in(actor: Actor, seat: Seat) -> list[Event]:
    if actor.seat != seat:
        actor.require_a_say()
    owner = actor.roster.member_at(seat)
    if owner is None or owner.stood_in_for:
        return []
    if actor.seat != seat:
        _require_replaceable(actor, seat)
    return [{"type": "stood_in", "member": owner.id}]


def take_back(actor: Actor) -> list[Event]:
    member = actor.require_member()
    return [{"type": "returned", "member": member.id}] if member.stood_in_for else []


def _stood_up(actor: Actor, seat: Seat) -> list[Event]:
    """Notes that a seat's owner was here when they lost it, so they get no other unasked."""
    owner = actor.roster.member_at(seat)
    if owner and owner.key in actor.presence.connected:
        return [{"type": "stood_up", "member": owner.id}]
    return []


def _require_replaceable(actor: Actor, seat: Seat) -> None:
    if not replaceable(actor.table, seat, actor.presence):
        raise RefusalError("not_now", "Give that player a little longer.")
