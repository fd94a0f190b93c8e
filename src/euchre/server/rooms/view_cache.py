"""Keeps the parts of a table's views that a move leaves alone, so that they are built only once.

It is only for speed: without it, a move takes about a third more Python time. The tests of the
table compare what it gives with views that are built afresh.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from msgspec import Raw

from euchre.play import cards_view_key
from euchre.server.wire import pre_encoded
from euchre.table import (
    PlaceView,
    Presence,
    Table,
    gathering_view,
    place_view,
    playing_view,
    table_game_view,
)
from euchre.viewer import Viewer

# Of the game, the views of the people depend only on its stage, unless it has stalled.
_THE_GAME = ("paced", "movers")
_all_but_the_game = attrgetter(
    "stage", *(one.name for one in fields(Table) if one.name not in _THE_GAME)
)


@dataclass(slots=True)
class _OwnView:
    place: PlaceView
    cards_view_key: object = None
    whole: Raw = field(default_factory=Raw)


class ViewCache:
    """The views of a table, for as long as only its game changes."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self._table, self._presence = table, presence
        self._valid_for = _all_but_the_game(table)
        gathering = gathering_view(table, presence)
        self._gathering = {name: pre_encoded(value) for name, value in gathering.items()}
        self._own: dict[Viewer, _OwnView] = {}

    def after(self, table: Table, presence: Presence) -> "ViewCache":
        """The cache for the table as it is now: this one, if it is still valid."""
        is_valid = presence is self._presence and _all_but_the_game(table) == self._valid_for
        if table.stalled or not is_valid:
            return ViewCache(table, presence)
        self._table = table
        return self

    def public(self, ms_left: int | None) -> Raw:
        """The `TableView`, which everyone sees."""
        return pre_encoded({**table_game_view(self._table), **self._gathering, "ms_left": ms_left})

    def own(self, viewer: Viewer) -> Raw:
        """The `OwnView` of this viewer."""
        table = self._table
        if (own := self._own.get(viewer)) is None:
            own = self._own[viewer] = _OwnView(place_view(table, viewer, self._presence))
        seat = own.place["seat"]
        cards_key = cards_view_key(table.paced, seat)
        if cards_key is None or cards_key != own.cards_view_key:
            own.cards_view_key = cards_key
            own.whole = pre_encoded({**playing_view(table, seat), **own.place})
        return own.whole
