"""The levels that a table offers, and the one safe way to ask any of them for a move."""

import logging
from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import TypeAlias

from euchre.bots import hard
from euchre.bots.easy import easy
from euchre.bots.medium import medium
from euchre.rules import Action, SeatView

Bot: TypeAlias = Callable[[SeatView, Random], Action]

log = logging.getLogger(__name__)


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_BOTS: dict[Level, Bot] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard.choose,
}


def bot_for(level: Level | str) -> Bot:
    """The bot of a level, without the safety net of `choose_action`."""
    return _BOTS[Level(level)]


def choose_action(level: Level | str, view: SeatView, rng: Random) -> Action:
    """The level's move. It is a legal one even if the bot's code fails, so no table freezes."""
    return choose_safely(bot_for(level), level, view, rng)


def choose_safely(bot: Bot, level: Level | str, view: SeatView, rng: Random) -> Action:
    """As `choose_action`, for a given bot of that level."""
    legal = view.legal_actions
    if len(legal) == 1:
        return legal[0]
    try:
        action = bot(view, rng)
    except Exception:
        log.exception("the %s bot failed", level)
        return legal[0]
    if action not in legal:
        log.error("the %s bot chose an illegal action", level)
        return legal[0]
    return action
