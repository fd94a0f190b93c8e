"""What happens at a table by itself when a device connects."""

from collections.abc import Set

from euchre.table.claims import TableMembership
from euchre.table.events import Event
from euchre.table.evolve import replay
from euchre.table.guests import hosting
from euchre.table.permissions import Actor
from euchre.table.presence import Presence
from euchre.table.queue import seat_on_arrival
from euchre.table.seating import seated_in, would_see_two_hands
from euchre.table.state import Table
from euchre.viewer import Key, Viewer


def greeting(table: Table, viewer: Viewer, presence: Presence) -> list[Event]:
    """The events of a member's coming back: claims on them end, and they get a seat if they can."""
    actor = Actor(table, viewer, presence)
    if actor.member is None:
        return []
    return [
        *TableMembership(actor).on_return(actor.member.id),
        *hosting(actor, actor.member.id),
        *seat_on_arrival(actor),
    ]


def recognition(table: Table, viewer: Viewer) -> list[Event]:
    """The events that give a person whatever their devices had here before they were linked.

    They must be logged before the viewer is shown anything.
    """
    roster, key = table.roster, viewer.key
    if viewer.is_screen:
        was_host = key not in roster.host_screens and viewer.aliases & roster.host_screens
        return [{"type": "hosted", "key": key}] if was_host else []
    others = viewer.aliases - {key}
    events: list[Event] = [
        {"type": "answered", "request": one.id} for one in roster.requests if one.key in others
    ]
    if seen := sorted({one for one, _ in roster.hands_seen} & others):
        events.append({"type": "recognised", "key": key, "aliases": seen})
    entries = [one for one in (*roster.members, *roster.former) if one.key in others | {key}]
    if any(one.key in others for one in entries):
        kept, *later = sorted(one.id for one in entries)
        events += [{"type": "merged", "member": one, "into": kept, "key": key} for one in later]
        if not later:
            events.append({"type": "reclaimed", "member": kept, "key": key})
    after = replay(events, table)
    member = after.roster.member_with(key)
    seat = after.roster.seat_of(member)
    if events and member and seat is not None and would_see_two_hands(after, viewer.keys, seat):
        events += [{"type": "missed", "member": member.id}, seated_in(after.roster, None, seat)]
    return events


def share_a_deal(table: Table, keys: Set[Key], other_keys: Set[Key]) -> bool:
    """Whether the people with these keys have been shown different hands of the deal in play."""
    seats = (seat for key, seat in table.roster.hands_seen if key in keys)
    return any(would_see_two_hands(table, other_keys, seat) for seat in seats)
