"""Applies an event to a table. It judges nothing: `decide` did that before the event was kept."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any, assert_never

from euchre.bots import Level
from euchre.rules import SEATS, Deal, Game, Options, ParseError
from euchre.table.events import Dealt, Event
from euchre.table.state import Member, PlayedGame, Request, Table


def replay(events: Iterable[Event], table: Table | None = None) -> Table:
    """Raises an `EuchreError` if well-formed events make no sense in this order."""
    return reduce(evolve, events, table or Table())


def evolve(table: Table, event: Event) -> Table:
    match event["type"]:
        case "acted":
            before = _game(table)
            game = before.play(event["action"])
            trick_is_full = len(game.hand.board.tricks) > len(before.hand.board.tricks)
            return _stepped(table, game=game, trick_showing=trick_is_full)
        case "swept":
            return _stepped(table, trick_showing=False)
        case "dealt":
            return _stepped(table, game=_game(table).deal(_deal(event)), hands_seen=frozenset())
        case "started":
            game = Game.start(_deal(event), table.options)
            return _stepped(table, stage="playing", game=game, hands_seen=frozenset())
        case "stalled":
            return replace(table, stalled=True)
        case "ended":
            game = _game(table)
            played = (*table.played, PlayedGame(table.names, table.seats, game.score))
            return _stepped(table, stage="game-over", played=played, last_game=game)
        case "reopened":
            return replace(table, stage="lobby", game=None)
        case "hosted":
            return replace(table, host_screens=table.host_screens | {event["key"]})
        case "joined":
            member = Member(event["member"], event["key"], event["name"])
            return replace(table, members=(*table.members, member), next_id=member.id + 1)
        case "renamed":
            return _with_member(table, event["member"], name=event["name"])
        case "reclaimed":
            return _with_member(table, event["member"], key=event["key"], stood_in_for=False)
        case "stood_in":
            return _with_member(table, event["member"], stood_in_for=True)
        case "returned":
            return _with_member(table, event["member"], stood_in_for=False)
        case "left":
            return _without_member(_noting_hands_seen(table), event["member"])
        case "seated":
            return _reseated(_noting_hands_seen(table), event["members"])
        case "levels_set":
            return replace(table, levels=tuple(map(Level, _four(event["levels"]))))
        case "configured":
            options = Options.from_dict(event["options"])
            hints, pace, clock = event["hints"], event["pace"], event["clock"]
            return replace(table, options=options, hints=hints, pace=pace, clock=clock)
        case "asked":
            request = Request(event["request"], event["key"], event["seat"])
            others = [other for other in table.requests if other.key != request.key]
            return replace(table, requests=(*others, request), next_id=request.id + 1)
        case "answered":
            still_open = [other for other in table.requests if other.id != event["request"]]
            return replace(table, requests=tuple(still_open))
        case _:
            assert_never(event)


def _game(table: Table) -> Game:
    if table.game is None:
        raise ParseError("a game's event came before any game had started")
    return table.game


def _deal(event: Dealt) -> Deal:
    return Deal.from_cards(event["dealer"], event["cards"].split())


def _four(by_seat: list[Any]) -> list[Any]:
    if len(by_seat) != 4:
        raise ParseError(f"a table has four seats, not {len(by_seat)}")
    return by_seat


def _stepped(table: Table, **changes: Any) -> Table:
    return replace(table, step=table.step + 1, stalled=False, **changes)


def _with_member(table: Table, member_id: int, **changes: Any) -> Table:
    members = [replace(one, **changes) if one.id == member_id else one for one in table.members]
    return replace(table, members=tuple(members))


def _noting_hands_seen(table: Table) -> Table:
    if table.stage != "playing":
        return table
    held = {(member.key, seat) for seat in SEATS if (member := table.member_at(seat))}
    return replace(table, hands_seen=table.hands_seen | held)


def _without_member(table: Table, member_id: int) -> Table:
    keys = [member.key for member in table.members if member.id == member_id]
    table = replace(
        table,
        members=tuple(member for member in table.members if member.id != member_id),
        requests=tuple(request for request in table.requests if request.key not in keys),
    )
    return _reseated(table, [None if sitter == member_id else sitter for sitter in table.seats])


def _reseated(table: Table, sitters: list[int | None]) -> Table:
    seats = tuple(_four(sitters))
    seated = {member.key for member in table.members if member.id in seats}
    # A request is for the seat of one person, by somebody with none: it ends if either moves.
    requests = tuple(
        request
        for request in table.requests
        if request.seat is None
        or (seats[request.seat] == table.seats[request.seat] and request.key not in seated)
    )
    members = tuple(
        member if member.id in seats else replace(member, stood_in_for=False)
        for member in table.members
    )
    same_mover = table.turn is not None and seats[table.turn] == table.seats[table.turn]
    stalled = table.stalled and same_mover
    return replace(table, seats=seats, members=members, requests=requests, stalled=stalled)
