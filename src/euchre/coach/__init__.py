"""Hints and game review, as one stateless function from JSON to JSON."""

from euchre.coach.dispatch import answer

__all__ = ["answer"]
