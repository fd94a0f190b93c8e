"""People round a game: who sits where and who may do what, as pure functions.

`decide` judges a command, `evolve` applies an event, `due` and `carry_out` say what happens
next by itself, and `public_view` and `own_view` build what one viewer may see.
"""

from euchre.play import Due
from euchre.table.commands import Command
from euchre.table.decide import decide
from euchre.table.events import EVENTS_VERSION, Event, upgrade
from euchre.table.evolve import evolve, replay
from euchre.table.pacing import carry_out, due
from euchre.table.powers import has_a_say, may_delete
from euchre.table.presence import Presence, Said
from euchre.table.record import game_record
from euchre.table.remarks import REMARKS, Remark
from euchre.table.requests import owner_is_back
from euchre.table.state import Table
from euchre.table.views import View

__all__ = [
    "EVENTS_VERSION",
    "REMARKS",
    "Command",
    "Due",
    "Event",
    "Presence",
    "Remark",
    "Said",
    "Table",
    "View",
    "carry_out",
    "decide",
    "due",
    "evolve",
    "game_record",
    "has_a_say",
    "may_delete",
    "owner_is_back",
    "replay",
    "upgrade",
]
