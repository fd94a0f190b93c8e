"""Builds what everyone at a table sees, field by field, never by deleting secrets."""

from typing import get_args

from euchre.play import game_view
from euchre.play.views import GameView, seating_view
from euchre.rules import SEATS, Seat
from euchre.table.powers import leader, replaceable
from euchre.table.presence import Presence
from euchre.table.queue import next_seats
from euchre.table.roster import Member, Request, Roster
from euchre.table.rule_changes import rule_changes
from euchre.table.settings import NextUp
from euchre.table.state import Table
from euchre.table.tally import evening_view
from euchre.table.views import (
    GatheringView,
    NextUpView,
    PlayerView,
    RequestView,
    WaitingView,
)


def gathering_view(table: Table, presence: Presence) -> GatheringView:
    roster, leading = table.roster, leader(table, presence)
    return {
        "options": table.options.to_dict(),
        "rule_changes": rule_changes(table),
        "hints": table.hints,
        "pace": table.pace,
        "clock": table.clock,
        "seats": [_player(table, seat, presence) for seat in SEATS],
        "watchers": [
            {"member": member.id, "name": member.name}
            for member in roster.members
            if member.id not in roster.seats and member.key in presence.connected
        ],
        "queue": [_waiting(member, presence) for member in roster.waiting],
        "rematches": _rematches(table, presence) if table.stage == "game-over" else [],
        "remarks": [
            {"member": speaker.id, "remark": said.remark}
            for said in presence.remarks
            if (speaker := roster.member_with(said.key))
        ],
        "locked": roster.locked,
        "removed": list(roster.lately_removed),
        "tournament": table.tournament,
        "crowded": len(roster.members) >= 2 * len(SEATS),
        "leader": leading.id if leading else None,
        "requests": [
            _request(roster, request)
            for request in roster.requests
            if request.key in presence.connected
        ],
        "games_played": len(table.played),
        "evening": None if table.stage == "playing" else evening_view(table.played, roster.name_of),
    }


def table_game_view(table: Table) -> GameView:
    if paced := table.paced:
        players = table.played[-1].players if paced.ended else ()
        return game_view(paced, [table.roster.name_of(player) for player in players])
    return {
        "phase": "lobby",
        "step": table.step,
        "cue": None,
        "score": [0, 0],
        "hand": None,
        "ending": None,
    }


def _player(table: Table, seat: Seat, presence: Presence) -> PlayerView:
    member, bot = table.roster.member_at(seat), table.roster.bots[seat]
    return {
        **seating_view(seat),
        "name": member.name if member else table.roster.name_of(bot.name),
        "kind": "person" if member else "bot" if table.paced else "empty",
        "member": member.id if member else None,
        "level": bot.level,
        "away": member is not None and member.key not in presence.connected,
        "stand_in": member is not None and member.stood_in_for,
        "replaceable": replaceable(table, seat, presence),
    }


def _waiting(member: Member, presence: Presence) -> WaitingView:
    return {
        "member": member.id,
        "name": member.name,
        "away": member.key not in presence.connected,
        "stepped_out": member.stepped_out,
    }


def _rematches(table: Table, presence: Presence) -> list[NextUpView]:
    roster = table.roster
    rematches: list[NextUpView] = []
    for next_up in get_args(NextUp):
        seats = next_seats(table, presence, next_up)
        if coming := [member.name for member in roster.waiting if member.id in seats]:
            going = [member.name for member in roster.seated if member.id not in seats]
            bots = [
                roster.name_of(roster.bots[seat].name)
                for seat in SEATS
                if roster.seats[seat] is None and seats[seat] is not None
            ]
            rematches.append(
                {"next_up": next_up, "coming": coming, "going": going, "bots_going": bots}
            )
    return rematches


def _request(roster: Roster, request: Request) -> RequestView:
    name = None
    if request.seat is not None:
        # Outside a locked room, an asker has no name but the one that they claim.
        asker = roster.member_with(request.key) or roster.member_at(request.seat)
        name = asker.name if asker else None
    return {"id": request.id, "name": name, "seat": request.seat, "own_name": request.own_name}
