"""Matches between bots, ours or anyone's, with confidence intervals."""

from euchre.arena.entrant import Entrant
from euchre.arena.errors import BotError
from euchre.arena.estimate import Estimate
from euchre.arena.match import Match
from euchre.arena.progress import show_progress
from euchre.arena.report import Report
from euchre.arena.workers import run_match

__all__ = ["BotError", "Entrant", "Estimate", "Match", "Report", "run_match", "show_progress"]
