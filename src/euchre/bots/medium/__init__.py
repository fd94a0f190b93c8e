"""The medium bot: a club player who bids by a point count, counts cards and minds the score."""

from random import Random

from euchre.bots.medium.first import first_medium
from euchre.bots.medium.mends import mended
from euchre.rules import Action, SeatView

__all__ = ["first_medium", "medium"]


def medium(view: SeatView, rng: Random) -> Action:
    """The medium bot's move. It never draws from `rng`, so one view always gets one move."""
    return mended(view, first_medium(view, rng))
