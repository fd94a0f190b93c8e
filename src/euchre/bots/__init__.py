"""Computer players. Each is given one seat's view and nothing else."""

from euchre.bots.levels import Bot, Level, bot_for, choose_action

__all__ = ["Bot", "Level", "bot_for", "choose_action"]
