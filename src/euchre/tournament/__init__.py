"""A tournament tournament, as pure functions: who plays with whom, the scores, and the standings.

As at a table, `decide` judges a command and `replay` applies events. A server keeps the events in
a log, and `answer` runs the same tournament for a device that keeps them itself.
"""

from euchre.tournament.decide import create, decide
from euchre.tournament.events import EVENTS_VERSION, Event, upgrade
from euchre.tournament.evolve import replay
from euchre.tournament.local import MAX_REQUEST_BYTES, answer
from euchre.tournament.state import Tournament

__all__ = [
    "EVENTS_VERSION",
    "MAX_REQUEST_BYTES",
    "Event",
    "Tournament",
    "answer",
    "create",
    "decide",
    "replay",
    "upgrade",
]
