"""Judges asking for somebody's seat or for control, and the table's answer."""

from euchre.refusals import RefusalError
from euchre.rules import Seat
from euchre.table.commands import AskForSeat
from euchre.table.events import Asked, Event
from euchre.table.permissions import Actor, may_answer
from euchre.table.roster import Request, Roster
from euchre.table.seating import seated_in, would_see_two_hands
from euchre.viewer import Key

MAX_REQUESTS = 8


def ask_for_seat(actor: Actor, command: AskForSeat) -> list[Event]:
    seat, own_name = command["seat"], command.get("own_name", False)
    # A player on a new phone cannot join a locked room, so they ask from outside it.
    if own_name or actor.was_removed or not actor.roster.locked:
        actor.require_member()
    owner = actor.roster.member_at(seat)
    if actor.seat is not None:
        raise RefusalError("not_allowed", "You have a seat already.")
    if owner is None or owner.key in actor.presence.connected:
        raise RefusalError("not_now", "Only the seat of a player who is away can be asked for.")
    if own_name and not (owner.stood_in_for or actor.presence.lapsed(owner.key)):
        raise RefusalError("not_now", "Give that player a little longer.")
    if would_see_two_hands(actor.table, actor.key, seat):
        raise RefusalError("not_now", "You have seen another seat's cards. Wait for the next deal.")
    return asked(actor, actor.roster.next_id, seat, own_name)


def ask_for_control(actor: Actor) -> list[Event]:
    if actor.key in actor.roster.host_screens:
        return []
    actor.require_unlocked()
    return asked(actor, actor.roster.next_id)


def asked(
    actor: Actor, request_id: int, seat: Seat | None = None, own_name: bool = False
) -> list[Event]:
    """The events that open a request. If too many are open, the oldest is closed."""
    requests = actor.roster.requests
    if any(one == Request(one.id, actor.key, seat, own_name) for one in requests):
        return []
    event: Asked = {"type": "asked", "request": request_id, "key": actor.key, "seat": seat}
    if own_name:
        event["own_name"] = True
    if len(requests) >= MAX_REQUESTS:
        return [{"type": "answered", "request": requests[0].id}, event]
    return [event]


def answer(actor: Actor, request_id: int, approve: bool) -> list[Event]:
    request = next((one for one in actor.roster.requests if one.id == request_id), None)
    if request is None:
        raise RefusalError("stale", "That request has been answered already.")
    answered: Event = {"type": "answered", "request": request.id}
    if request.key in actor.viewer.keys and not approve:
        return [answered]
    if not may_answer(actor.table, actor.viewer, request, actor.presence):
        raise RefusalError("not_allowed", "Somebody else at the table must answer that.")
    return [answered, *_granted(actor, request)] if approve else [answered]


def owner_is_back(roster: Roster, key: Key) -> list[Event]:
    """The events that close every request for this player's seat."""
    return [
        {"type": "answered", "request": request.id}
        for request in roster.requests
        if request.seat is not None and request.seat == roster.seat_of(roster.member_with(key))
    ]


def _granted(actor: Actor, request: Request) -> list[Event]:
    """The events that give an approved request what it asked for."""
    roster = actor.roster
    if request.seat is None:
        return [{"type": "hosted", "key": request.key}]
    owner, asker = roster.member_at(request.seat), roster.member_with(request.key)
    assert owner, "a request ends when the seat's owner leaves"
    if would_see_two_hands(actor.table, request.key, request.seat):
        raise RefusalError(
            "not_now", "They have seen another seat's cards. Wait for the next deal."
        )
    reclaimed: Event = {"type": "reclaimed", "member": owner.id, "key": request.key}
    if asker is None:
        return [reclaimed]
    if request.own_name:
        return [{"type": "accepted", "member": asker.id}, seated_in(roster, asker.id, request.seat)]
    return [{"type": "left", "member": asker.id}, reclaimed]
