"""Who plays with whom, and where. It knows people only as numbers, and draws no lots."""

from euchre.tournament.seating.designs import full_length, round_robin_length
from euchre.tournament.seating.formats import chart, rotating, round_robin, swiss, winners_move
from euchre.tournament.seating.meetings import Meetings, Pair, Seating, Seats

__all__ = [
    "Meetings",
    "Pair",
    "Seating",
    "Seats",
    "chart",
    "full_length",
    "rotating",
    "round_robin",
    "round_robin_length",
    "swiss",
    "winners_move",
]
