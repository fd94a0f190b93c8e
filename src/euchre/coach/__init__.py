"""Hints and game review. `hint` and `review` are for programs, and `answer` serves our screens."""

from euchre.coach.dispatch import answer
from euchre.coach.hints import hint
from euchre.coach.reviewing import review

__all__ = ["answer", "hint", "review"]
