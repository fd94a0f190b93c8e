"""The hard bot: two small networks, trained by self-play to win the game."""

from euchre.bots.hard.chances import winning_chance
from euchre.bots.hard.player import choose, policy

__all__ = ["choose", "policy", "winning_chance"]
