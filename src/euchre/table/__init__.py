"""Seats, a game and its pacing, as pure functions that solo play and rooms share.

`decide` judges a command, `evolve` applies an event, `due` and `carry_out` say what happens
next by itself, and `view` says what one viewer may see.
"""

from euchre.table.commands import Command
from euchre.table.decide import decide
from euchre.table.events import EVENTS_VERSION, Event
from euchre.table.evolve import evolve, replay
from euchre.table.own_view import own_view
from euchre.table.pacing import Due, carry_out, due
from euchre.table.presence import Presence
from euchre.table.public_view import public_view
from euchre.table.record import game_record
from euchre.table.refusals import RefusalCode, RefusalError
from euchre.table.state import Key, Table
from euchre.table.views import View

__all__ = [
    "EVENTS_VERSION",
    "Command",
    "Due",
    "Event",
    "Key",
    "Presence",
    "RefusalCode",
    "RefusalError",
    "Table",
    "View",
    "carry_out",
    "decide",
    "due",
    "evolve",
    "game_record",
    "own_view",
    "public_view",
    "replay",
    "view",
]


def view(table: Table, key: Key, presence: Presence) -> View:
    return {"table": public_view(table, presence), "you": own_view(table, key, presence)}
