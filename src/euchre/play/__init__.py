"""A game as people watch it: its pauses, its bots' turns, and what each screen is shown.

A room, the solo game and the lesson all drive it. It does not know who sits where: the driver says
which seats are bots, and where deals come from.
"""

from euchre.play.deals import Deals, prepared, shuffled
from euchre.play.game_view import cards_view, cards_view_key, game_view
from euchre.play.paced_game import GameEvent, PacedGame
from euchre.play.pacing import BOT_NAMES, Bots, Due, carry_out, due
from euchre.play.views import Pace

__all__ = [
    "BOT_NAMES",
    "Bots",
    "Deals",
    "Due",
    "GameEvent",
    "Pace",
    "PacedGame",
    "cards_view",
    "cards_view_key",
    "carry_out",
    "due",
    "game_view",
    "prepared",
    "shuffled",
]
