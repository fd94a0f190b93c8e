"""What the makers took on, and what it earned."""

from dataclasses import dataclass
from enum import StrEnum

from euchre.rules.cards import Suit
from euchre.rules.seats import BySide, Seat, partner_of, side_of

TRICKS = 5


@dataclass(frozen=True, slots=True)
class Contract:
    maker: Seat
    trump: Suit
    alone: bool = False

    @property
    def sitting_out(self) -> Seat | None:
        return partner_of(self.maker) if self.alone else None


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone_march"
    EUCHRED = "euchred"
    THROWN_IN = "thrown_in"


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    points: BySide


THROWN_IN = Result(Outcome.THROWN_IN, (0, 0))


def score_hand(contract: Contract, makers_tricks: int) -> Result:
    if makers_tricks < 3:
        outcome, makers, defenders = Outcome.EUCHRED, 0, 2
    elif makers_tricks < TRICKS:
        outcome, makers, defenders = Outcome.MADE, 1, 0
    elif contract.alone:
        outcome, makers, defenders = Outcome.LONE_MARCH, 4, 0
    else:
        outcome, makers, defenders = Outcome.MARCH, 2, 0
    return Result(outcome, (defenders, makers) if side_of(contract.maker) else (makers, defenders))
