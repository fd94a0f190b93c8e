"""A table's `Update`s as JSON. Only the parts that a move has changed are written again."""

from dataclasses import dataclass

from euchre.play import cards_rest_on
from euchre.rules import Seat
from euchre.server.wire import to_json
from euchre.table import (
    Presence,
    Table,
    around_the_game,
    gathering_view,
    place_view,
    playing_view,
    table_game_view,
)
from euchre.viewer import Viewer

_PUBLIC = b'{"type":"update","seq":%d,"table":{%b,%b,"ms_left":%b},"you":'
_OWN = b"{%b,%b}}"


@dataclass(slots=True)
class _Own:
    seat: Seat | None
    place: bytes
    rests_on: object = None
    whole: bytes = b""


class Updates:
    """Those of one table, with the people that it has at one time. Each is `public` + `own`."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self._table, self._presence = table, presence
        self._around = table.stage, table.stalled, around_the_game(table)
        self._gathering = _fields(gathering_view(table, presence))
        self._own: dict[Viewer, _Own] = {}

    def after(self, table: Table, presence: Presence) -> "Updates":
        """The updates of the table as it is now."""
        # Of the game, the people's views depend only on its stage, and on the turn if it stalls.
        around = table.stage, table.stalled, around_the_game(table)
        if presence is not self._presence or table.stalled or around != self._around:
            return Updates(table, presence)
        self._table = table
        return self

    def public(self, seq: int, ms_left: int | None) -> bytes:
        game = _fields(table_game_view(self._table))
        return _PUBLIC % (seq, game, self._gathering, to_json(ms_left))

    def own(self, viewer: Viewer) -> bytes:
        table = self._table
        if (own := self._own.get(viewer)) is None:
            place = place_view(table, viewer, self._presence)
            own = self._own[viewer] = _Own(place["seat"], _fields(place))
        rests_on = cards_rest_on(table.paced, own.seat)
        if rests_on is None or rests_on != own.rests_on:
            own.rests_on = rests_on
            own.whole = _OWN % (_fields(playing_view(table, own.seat)), own.place)
        return own.whole


def _fields(view: object) -> bytes:
    """An object's JSON without its braces, to be joined to another's."""
    return to_json(view)[1:-1]
