"""Euchre Game Notation (github.com/NextSuit-Labs/euchre-game-notation), in and out."""

from euchre.notation.egn.writer import write_game

__all__ = ["write_game"]
