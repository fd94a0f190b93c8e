"""Applies an event to a roster. It judges nothing: `decide` did that before the event was kept."""

from dataclasses import replace
from typing import Any, TypeVar, assert_never

from euchre.bots import Level
from euchre.rules import SEATS, ParseError
from euchre.table.events import RosterEvent
from euchre.table.roster import Member, Request, Roster
from euchre.table.views import Displacement
from euchre.viewer import Key

_Item = TypeVar("_Item")

_REMOVED_KEPT = 8
_DISPLACED_KEPT = 64


def evolve_roster(roster: Roster, event: RosterEvent) -> Roster:
    """The roster after one event."""
    match event["type"]:
        case "hosted":
            creator = event["key"] if roster.next_id == 1 else roster.creator
            return replace(
                roster, host_screens=roster.host_screens | {event["key"]}, creator=creator
            )
        case "joined":
            return _joined_by(roster, Member(event["member"], event["key"], event["name"]))
        case "accepted":
            return _with_member(roster, event["member"], accepted=True)
        case "renamed":
            return _with_member(roster, event["member"], name=event["name"])
        case "reclaimed":
            roster = _welcoming(_displacing(roster, event["member"], "seat_moved"), event["key"])
            roster = _with_member(roster, event["member"], key=event["key"], stood_in_for=False)
            return _noting_hands_seen(roster)
        case "stood_in":
            return _with_member(roster, event["member"], stood_in_for=True)
        case "returned":
            return _with_member(roster, event["member"], stood_in_for=False)
        case "left":
            if "displaced" in event:
                roster = _displacing(roster, event["member"], event["displaced"])
            return _without_member(roster, event["member"])
        case "removed":
            keys = {member.key for member in roster.members if member.id == event["member"]}
            hosts = roster.host_screens - keys  # A phone may have been given control too.
            roster = replace(
                roster,
                removed=roster.removed | keys,
                lately_removed=(*roster.lately_removed, event["member"])[-_REMOVED_KEPT:],
                host_screens=hosts,
            )
            return _without_member(roster, event["member"])
        case "stepped_out" | "stepped_in":
            return _with_member(roster, event["member"], stepped_out=event["type"] == "stepped_out")
        case "locked" | "unlocked":
            return replace(roster, locked=event["type"] == "locked")
        case "seated":
            return _reseated(roster, event["members"])
        case "levels_set":
            levels = map(Level, _four(event["levels"]))
            bots = [replace(bot, level=next(levels)) for bot in roster.bots]
            return replace(roster, bots=tuple(bots))
        case "bots_moved":
            return replace(roster, bots=tuple(roster.bots[seat] for seat in _four(event["order"])))
        case "asked":
            own_name = event.get("own_name", False)
            request = Request(event["request"], event["key"], event["seat"], own_name)
            others = [other for other in roster.requests if other.key != request.key]
            return replace(roster, requests=(*others, request), next_id=request.id + 1)
        case "answered":
            still_open = [other for other in roster.requests if other.id != event["request"]]
            return replace(roster, requests=tuple(still_open))
        case _:
            assert_never(event)


def at_a_new_deal(roster: Roster) -> Roster:
    """Notes who is dealt in, and forgets who saw the last deal's hands."""
    return _noting_hands_seen(replace(roster, dealt_in=roster.seats, hands_seen=frozenset()))


def _four(by_seat: list[_Item]) -> tuple[_Item, ...]:
    if len(by_seat) != 4:
        raise ParseError(f"a table has four seats, not {len(by_seat)}")
    return tuple(by_seat)


def _joined_by(roster: Roster, member: Member) -> Roster:
    return replace(
        _welcoming(roster, member.key),
        members=(*roster.members, member),
        by_wait=(*roster.by_wait, member.id),
        removed=roster.removed - {member.key},
        next_id=member.id + 1,
    )


def _displacing(roster: Roster, member_id: int, how: Displacement) -> Roster:
    """Notes how a member's browser lost its place, so that it can be told."""
    lost = [(member.key, how) for member in roster.members if member.id == member_id]
    return replace(roster, displaced=(*roster.displaced, *lost)[-_DISPLACED_KEPT:])


def _welcoming(roster: Roster, key: Key) -> Roster:
    """Forgets how a browser lost its place, now that it has one again."""
    return replace(roster, displaced=tuple(one for one in roster.displaced if one[0] != key))


def _with_member(roster: Roster, member_id: int, **changes: Any) -> Roster:
    members = [replace(one, **changes) if one.id == member_id else one for one in roster.members]
    return replace(roster, members=tuple(members))


def _noting_hands_seen(roster: Roster) -> Roster:
    """Notes that each seated browser has seen its seat's cards."""
    held = {(member.key, seat) for seat in SEATS if (member := roster.member_at(seat))}
    return replace(roster, hands_seen=roster.hands_seen | held)


def _without_member(roster: Roster, member_id: int) -> Roster:
    leaving = [member for member in roster.members if member.id == member_id]
    keys = [member.key for member in leaving]
    roster = replace(
        roster,
        members=tuple(member for member in roster.members if member.id != member_id),
        former=(*roster.former, *leaving),
        by_wait=tuple(member for member in roster.by_wait if member != member_id),
        requests=tuple(request for request in roster.requests if request.key not in keys),
    )
    return _reseated(roster, [None if sitter == member_id else sitter for sitter in roster.seats])


def _reseated(roster: Roster, sitters: list[int | None]) -> Roster:
    """The roster with this seating, and with the requests and the queue brought up to date."""
    seats = _four(sitters)
    seated = {member.key: member for member in roster.members if member.id in seats}
    # A request is for the seat of one person, by somebody with none: it ends if either moves.
    requests = tuple(
        request
        for request in roster.requests
        if request.seat is None
        or (seats[request.seat] == roster.seats[request.seat] and request.key not in seated)
    )
    # With nobody seated to accept them, those who sit down are the table.
    founding = not any(member.accepted for member in seated.values())
    moved = set(seats) ^ set(roster.seats)
    members = tuple(
        replace(
            member,
            accepted=member.accepted or founding,
            stepped_out=member.stepped_out and member.id not in moved,
        )
        if member.id in seats
        else replace(member, stood_in_for=False)
        for member in roster.members
    )
    by_wait = tuple(sorted(roster.by_wait, key=lambda member: member in moved))
    return _noting_hands_seen(
        replace(roster, seats=seats, members=members, requests=requests, by_wait=by_wait)
    )
