"""Matches between bots, ours or anyone's, with confidence intervals."""

from euchre.arena.entrant import BotError, Entrant
from euchre.arena.match import Match
from euchre.arena.report import Estimate, Report
from euchre.arena.workers import run_match, show_progress

__all__ = ["BotError", "Entrant", "Estimate", "Match", "Report", "run_match", "show_progress"]
