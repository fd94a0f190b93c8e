"""Hints and game review. `hint`, `analyse` and `review` are for programs.

`answer` serves our screens.
"""

from euchre.coach.dispatch import answer
from euchre.coach.hints import AnalysedAction, analyse, hint
from euchre.coach.reviewing import review

__all__ = ["AnalysedAction", "analyse", "answer", "hint", "review"]
