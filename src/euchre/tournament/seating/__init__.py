"""Who plays with whom, and where. It knows people only as numbers, and draws no lots."""

from euchre.tournament.seating.designs import full_length
from euchre.tournament.seating.fixtures import Fixtures, have_all_met, round_robin, swiss
from euchre.tournament.seating.formats import chart, rotating, winners_move
from euchre.tournament.seating.meetings import Meetings, Pair, Seating, Seats, facing

__all__ = [
    "Fixtures",
    "Meetings",
    "Pair",
    "Seating",
    "Seats",
    "chart",
    "facing",
    "full_length",
    "have_all_met",
    "rotating",
    "round_robin",
    "swiss",
    "winners_move",
]
