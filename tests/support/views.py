"""A table's views built afresh, against which a room's remembered JSON is checked."""

from euchre.table import gathering_view, place_view, playing_view, table_game_view


class Views:
    # The latest public view, with its table and presence. Tests look at one table as many people.
    _latest = (None, None, None)

    def __init__(self, table, presence):
        self._table, self._presence = table, presence

    def public(self):
        table, presence, view = Views._latest
        if table is not self._table or presence != self._presence:
            table, presence = self._table, self._presence
            view = {**table_game_view(table), **gathering_view(table, presence), "ms_left": None}
            Views._latest = table, presence, view
        return dict(view)

    def own(self, viewer):
        place = place_view(self._table, viewer, self._presence)
        return {**playing_view(self._table, place["seat"]), **place}

    def of(self, viewer):
        return {"table": self.public(), "you": self.own(viewer)}
