"""Judges coming and going: joining, leaving, and asking to be let back in."""

from euchre.table.actor import Actor
from euchre.table.commands import SeatNumber
from euchre.table.events import Event
from euchre.table.names import clean_name, numbered_name, same_name
from euchre.table.refusals import RefusalError
from euchre.table.seating import seated_in
from euchre.table.state import Member

MAX_MEMBERS = 64
MAX_REQUESTS = 8

_SEAT_NUMBERS: tuple[SeatNumber, ...] = (0, 1, 2, 3)


def join(actor: Actor, typed_name: str) -> list[Event]:
    table, name = actor.table, clean_name(typed_name)
    me = table.member_with(actor.key)
    if me and me.name == name:
        return []
    namesake = next((m for m in table.members if m is not me and same_name(m.name, name)), None)
    if namesake and me and me.name == numbered_name(name, _other_names(actor)):
        return []  # The second tap of a Join that was given a number.
    if namesake and (me or namesake.key in actor.presence.connected):
        raise RefusalError("name_taken", "Somebody here has that name already. Add an initial.")
    if me:
        return [{"type": "renamed", "member": me.id, "name": name}]

    if namesake:
        name = numbered_name(name, _other_names(actor))
    events = _make_room(actor)
    events.append({"type": "joined", "member": table.next_id, "key": actor.key, "name": name})
    held_seat = table.seat_of(namesake)
    if held_seat is not None:
        # Most likely the same person in another browser, but only the table can tell.
        events += _ask(actor, table.next_id + 1, _SEAT_NUMBERS[held_seat])
    elif table.stage != "playing" and None in table.seats:
        events.append(seated_in(table, table.next_id, table.seats.index(None)))
    return events


def leave(actor: Actor) -> list[Event]:
    member = actor.table.member_with(actor.key)
    return [{"type": "left", "member": member.id}] if member else []


def ask_for_seat(actor: Actor, seat: SeatNumber) -> list[Event]:
    actor.require_member()
    owner = actor.table.member_at(seat)
    if actor.seat is not None:
        raise RefusalError("not_allowed", "You have a seat already.")
    if owner is None or owner.key in actor.presence.connected:
        raise RefusalError("not_now", "Only the seat of a player who is away can be asked for.")
    return _ask(actor, actor.table.next_id, seat)


def ask_for_control(actor: Actor) -> list[Event]:
    if actor.key in actor.table.host_screens:
        return []
    return _ask(actor, actor.table.next_id, None)


def answer(actor: Actor, request_id: int, approve: bool) -> list[Event]:
    table = actor.table
    request = next((request for request in table.requests if request.id == request_id), None)
    if request is None:
        raise RefusalError("stale", "That request has been answered already.")
    if request.key != actor.key:
        actor.require_a_say()
    elif approve:
        raise RefusalError("not_allowed", "Somebody else at the table must approve that.")

    events: list[Event] = [{"type": "answered", "request": request.id}]
    if not approve:
        return events
    if request.seat is None:
        return [*events, {"type": "hosted", "key": request.key}]
    owner, asker = table.member_at(request.seat), table.member_with(request.key)
    assert owner and asker, "a request ends when either of them leaves"
    return [
        *events,
        {"type": "left", "member": asker.id},
        {"type": "reclaimed", "member": owner.id, "key": request.key},
    ]


def _ask(actor: Actor, request_id: int, seat: SeatNumber | None) -> list[Event]:
    requests = actor.table.requests
    if any((request.key, request.seat) == (actor.key, seat) for request in requests):
        return []
    asked: Event = {"type": "asked", "request": request_id, "key": actor.key, "seat": seat}
    if len(requests) >= MAX_REQUESTS:
        return [{"type": "answered", "request": requests[0].id}, asked]
    return [asked]


def _other_names(actor: Actor) -> list[str]:
    return [member.name for member in actor.table.members if member.key != actor.key]


def _make_room(actor: Actor) -> list[Event]:
    """A full room forgets a watcher who has gone."""
    table = actor.table
    if len(table.members) < MAX_MEMBERS:
        return []

    def has_gone(member: Member) -> bool:
        return member.id not in table.seats and actor.presence.lapsed(member.key)

    if gone := next(filter(has_gone, table.members), None):
        return [{"type": "left", "member": gone.id}]
    raise RefusalError("room_full", f"This room is full: it holds {MAX_MEMBERS} people.")
