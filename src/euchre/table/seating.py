"""Judges who sits where, and when a bot may play for a person."""

from collections.abc import Sequence
from random import Random

from euchre.bots import Level
from euchre.rules import SEATS, Seat
from euchre.table.actor import Actor
from euchre.table.events import Event
from euchre.table.presence import replaceable
from euchre.table.refusals import RefusalError
from euchre.table.state import Table

# Seat 0 stays and the rest move round, so three games partner everyone with everyone.
ROTATION = (0, 3, 1, 2)


def seated_in(table: Table, member_id: int | None, seat: Seat) -> Event:
    """Whoever was in the seat gets the member's old one, or watches."""
    members = list(table.seats)
    if member_id is not None and member_id in members:
        members[members.index(member_id)] = members[seat]
    members[seat] = member_id
    return {"type": "seated", "members": members}


def reordered(table: Table, order: Sequence[Seat]) -> list[Event]:
    """Bots move with their levels, as people do with their names."""
    return [
        {"type": "seated", "members": [table.seats[seat] for seat in order]},
        {"type": "levels_set", "levels": [table.levels[seat] for seat in order]},
    ]


def sit(actor: Actor, seat: Seat) -> list[Event]:
    member = actor.require_member()
    if actor.seat == seat:
        return []
    if actor.seat is not None:
        actor.require_no_game()
    if actor.table.seats[seat] is not None:
        raise RefusalError("seat_taken", "Somebody is in that seat.")
    seen = {other for key, other in actor.table.hands_seen if key == actor.key}
    if actor.table.stage == "playing" and seen - {seat}:
        raise RefusalError("not_now", "You have seen another seat's cards. Wait for the next deal.")
    return [seated_in(actor.table, member.id, seat)]


def place(actor: Actor, member_id: int, seat: Seat) -> list[Event]:
    actor.require_control()
    actor.require_no_game()
    if actor.table.member(member_id) is None:
        raise RefusalError("stale", "That person has left.")
    return [seated_in(actor.table, member_id, seat)]


def clear_seat(actor: Actor, seat: Seat) -> list[Event]:
    table = actor.table
    if actor.seat == seat:
        actor.require_no_game()
    else:
        actor.require_control()
    if table.seats[seat] is None:
        return []
    if table.stage == "playing" and not table.bot_plays(seat):
        _require_replaceable(actor, seat)
    return [seated_in(table, None, seat)]


def shuffle(actor: Actor, rng: Random) -> list[Event]:
    actor.require_control()
    actor.require_no_game()
    return reordered(actor.table, rng.sample(SEATS, len(SEATS)))


def set_level(actor: Actor, seat: Seat, level: Level) -> list[Event]:
    actor.require_control()
    levels = list(actor.table.levels)
    levels[seat] = level
    return [{"type": "levels_set", "levels": levels}]


def stand_in(actor: Actor, seat: Seat) -> list[Event]:
    actor.require_a_say()
    owner = actor.table.member_at(seat)
    if owner is None or owner.stood_in_for:
        return []
    if actor.seat != seat:
        _require_replaceable(actor, seat)
    return [{"type": "stood_in", "member": owner.id}]


def take_back(actor: Actor) -> list[Event]:
    member = actor.require_member()
    return [{"type": "returned", "member": member.id}] if member.stood_in_for else []


def _require_replaceable(actor: Actor, seat: Seat) -> None:
    if not replaceable(actor.table, seat, actor.presence):
        raise RefusalError("not_now", "Give that player a little longer.")
