"""The hard bot: two small networks, trained by self-play to win the game under every house rule.

This package lays out cards and moves in a fixed way of its own, as does its copy in C,
`training/simulator`. A new rule needs a new input, and new training: see
docs/contributors/training.md.
"""

from euchre.bots.hard.chances import winning_chance
from euchre.bots.hard.player import Player, choose, policy

__all__ = ["Player", "choose", "policy", "winning_chance"]
