"""A table's views built afresh, against which a room's remembered JSON is checked."""

from euchre.table import gathering_view, place_view, playing_view, table_game_view


class Views:
    def __init__(self, table, presence):
        self._table, self._presence = table, presence

    def public(self):
        gathering = gathering_view(self._table, self._presence)
        return {**table_game_view(self._table), **gathering, "ms_left": None}

    def own(self, viewer):
        place = place_view(self._table, viewer, self._presence)
        return {**playing_view(self._table, place["seat"]), **place}

    def of(self, viewer):
        return {"table": self.public(), "you": self.own(viewer)}
