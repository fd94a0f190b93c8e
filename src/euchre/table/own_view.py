"""Builds what only one viewer sees."""

from euchre.notation.bot_protocol import request_of
from euchre.play import cards_view
from euchre.rules import Seat
from euchre.table.powers import anyone_has_a_say, has_a_say, has_control, may_answer, may_delete
from euchre.table.presence import Presence
from euchre.table.roster import Request
from euchre.table.state import Table
from euchre.table.views import PlaceView, PlayingView
from euchre.viewer import Viewer


def playing_view(table: Table, seat: Seat | None) -> PlayingView:
    paced, position = table.paced, None
    if table.hints and paced and seat is not None and paced.turn == seat:
        position = request_of(paced.game.view(seat))
    return {**cards_view(paced, seat), "position": position}


def place_view(table: Table, viewer: Viewer, presence: Presence) -> PlaceView:
    roster, paced, key = table.roster, table.paced, viewer.key
    member = roster.member_with(key)
    seat = roster.seat_of(member)
    say = has_a_say(table, key, presence)
    view: PlaceView = {
        "member": member.id if member else None,
        "name": member.name if member else None,
        "seat": seat,
        "sat": table.played[-1].seat_of(member.id) if member and paced and paced.ended else None,
        "stepped_out": member is not None and member.stepped_out,
        "removed": key in roster.removed,
        "displaced": None if member else dict(roster.displaced).get(key),
        "control": has_control(table, key, presence),
        "has_a_say": say,
        "may_delete": may_delete(table, viewer),
        "request": None,
        "to_answer": [],
        "nobody_to_ask": not (say or anyone_has_a_say(table, presence)),
    }
    for request in roster.requests:
        if request.key == key:
            view["request"] = request.id
            view["nobody_to_ask"] = not _can_be_answered(table, viewer, request, presence)
        elif request.key in presence.connected and may_answer(table, viewer, request, presence):
            view["to_answer"].append(request.id)
    return view


def _can_be_answered(table: Table, asker: Viewer, request: Request, presence: Presence) -> bool:
    others = presence.connected.difference(asker.keys)
    return any(may_answer(table, Viewer(key), request, presence) for key in others)
