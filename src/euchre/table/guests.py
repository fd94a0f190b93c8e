"""Judges coming and going: joining, changing a name, leaving, and being removed."""

import re

from euchre.names import clean_name, numbered_name, same_name
from euchre.refusals import RefusalError
from euchre.table.commands import Join
from euchre.table.events import Event
from euchre.table.permissions import Actor
from euchre.table.requests import asked
from euchre.table.roster import Member
from euchre.table.seating import seated_in

MAX_MEMBERS = 64

_NAME_TAKEN = "Somebody here has that name already. Add an initial."


def join(actor: Actor, command: Join) -> list[Event]:
    """Adds a member, or renames one who has joined already."""
    actor.require_unlocked()
    roster, name = actor.roster, clean_name(command["name"])
    me = roster.member_with(actor.key)
    if me and me.name == name:
        return []
    namesake = next((m for m in roster.members if m is not me and same_name(m.name, name)), None)
    events: list[Event] = []
    if namesake and _has_gone(actor, namesake):
        # Most likely the same person, and with no seat there is nothing that needs approving.
        events = [{"type": "left", "member": namesake.id, "displaced": "name_taken"}]
        namesake = None

    if me and namesake:
        if me.name == numbered_name(name, _other_names(actor)):
            return []  # The second tap of a Join that was given a number.
        raise RefusalError("name_taken", _NAME_TAKEN)
    if me:
        return [*events, {"type": "renamed", "member": me.id, "name": name}]
    if namesake and namesake.key in actor.presence.connected and not command.get("returning"):
        raise RefusalError("name_taken", _NAME_TAKEN)
    return [*(events or _make_room(actor)), *_arrival(actor, name, namesake)]


def leave(actor: Actor) -> list[Event]:
    member = actor.roster.member_with(actor.key)
    return [{"type": "left", "member": member.id}] if member else []


def remove(actor: Actor, member_id: int) -> list[Event]:
    actor.require_control()
    actor.require_a_say()
    member = actor.roster.member(member_id)
    if member is None:
        raise RefusalError("stale", "That person has left.")
    if member.key == actor.key:
        raise RefusalError("not_allowed", "You cannot remove yourself. Leave the room instead.")
    return [{"type": "removed", "member": member.id}]


def announce(actor: Actor, code: str) -> list[Event]:
    """Invites the room to a tournament. `code` is what follows `/j/` in its link."""
    actor.require_control()
    actor.require_a_say()
    if not re.fullmatch(r"[A-Z]{4,12}(\?room=tournament:[0-9a-f]{16})?", code):
        raise RefusalError("malformed", "That is not a tournament’s code, or the end of its link.")
    return [] if code == actor.table.tournament else [{"type": "announced", "tournament": code}]


def _arrival(actor: Actor, name: str, namesake: Member | None) -> list[Event]:
    """The events of a newcomer's joining. `namesake` is a member who has the name they typed."""
    roster, member_id = actor.roster, actor.roster.next_id
    if namesake:
        name = numbered_name(name, _other_names(actor))
    events: list[Event] = [{"type": "joined", "member": member_id, "key": actor.key, "name": name}]
    accepted = actor.viewer.twin in roster.host_screens
    if (held_seat := roster.seat_of(namesake)) is not None:
        # Most likely the same person in another browser, but only the table can tell.
        events += asked(actor, member_id + 1, held_seat)
    elif actor.table.stage != "playing" and None in roster.seats:
        events.append(seated_in(roster, member_id, roster.seats.index(None)))
        # Somebody is awake to see who sat down.
        accepted |= any(m.accepted and m.key in actor.presence.connected for m in roster.members)
    return [*events, {"type": "accepted", "member": member_id}] if accepted else events


def _other_names(actor: Actor) -> list[str]:
    return [member.name for member in actor.roster.members if member.key != actor.key]


def _has_gone(actor: Actor, member: Member) -> bool:
    """Whether this is a watcher who has been away for longer than the grace period."""
    return member.id not in actor.roster.seats and actor.presence.lapsed(member.key)


def _make_room(actor: Actor) -> list[Event]:
    """Makes space in a full room by dropping a watcher who has gone, or else refuses."""
    members = actor.roster.members
    if len(members) < MAX_MEMBERS:
        return []
    if gone := next((member for member in members if _has_gone(actor, member)), None):
        return [{"type": "left", "member": gone.id, "displaced": "room_full"}]
    raise RefusalError("room_full", f"This room is full: it holds {MAX_MEMBERS} people.")
