"""What a hand earns. Every figure for points, in the solver and on a screen, comes from here."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from euchre.rules.cards import Suit
from euchre.rules.contract import Contract
from euchre.rules.options import Options
from euchre.rules.seats import BySide, Side, side_of

TRICKS = 5
MARCH_POINTS = 2
_EUCHRE_POINTS = 2
_GREAT_EUCHRE_POINTS = 4


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone_march"
    EUCHRED = "euchred"
    THROWN_IN = "thrown_in"
    MISDEAL = "misdeal"


@dataclass(frozen=True, slots=True)
class Result:
    """How a hand ended, and the points that each side scored."""

    outcome: Outcome
    points: BySide

    def net(self, side: Side) -> int:
        """A side's points, less the other side's."""
        return self.points[side] - self.points[1 - side]


THROWN_IN = Result(Outcome.THROWN_IN, (0, 0))
MISDEAL = Result(Outcome.MISDEAL, (0, 0))


def score_hand(contract: Contract, makers_tricks: int, options: Options) -> Result:
    """The result of a hand in which the makers took so many tricks."""
    if makers_tricks < 3:
        outcome, makers, defenders = (
            Outcome.EUCHRED,
            0,
            _for_a_euchre(contract, makers_tricks, options),
        )
    elif makers_tricks < TRICKS:
        outcome, makers, defenders = Outcome.MADE, 1, 0
    elif contract.alone:
        outcome, makers, defenders = Outcome.LONE_MARCH, options.lone_march_points, 0
    else:
        outcome, makers, defenders = Outcome.MARCH, MARCH_POINTS, 0
    return Result(outcome, (defenders, makers) if side_of(contract.maker) else (makers, defenders))


def _for_a_euchre(contract: Contract, makers_tricks: int, options: Options) -> int:
    """The defenders' points for a euchre: the highest of the values that apply, never their sum."""
    points = options.lone_euchre_points if contract.alone else _EUCHRE_POINTS
    if contract.lone_defender is not None or (makers_tricks == 0 and options.super_euchre):
        return max(points, _GREAT_EUCHRE_POINTS)
    return points


@cache
def score_steps(contract: Contract, options: Options) -> tuple[tuple[int, Result], ...]:
    """Each result that a contract can have, with the fewest makers' tricks that bring it."""
    fewest: dict[Result, int] = {}
    for tricks in range(TRICKS + 1):
        fewest.setdefault(score_hand(contract, tricks, options), tricks)
    return tuple((tricks, result) for result, tricks in fewest.items())


def kinds_of_contract(options: Options) -> tuple[Contract, ...]:
    """One contract, made by side 0, of each kind that may score differently."""
    usual = Contract(0, Suit.HEARTS), Contract(0, Suit.HEARTS, alone=True)
    return (*usual, Contract(0, Suit.HEARTS, True, 1)) if options.defend_alone else usual


@cache
def net_scores(options: Options) -> tuple[int, ...]:
    """Every net score that some contract can bring a side, from the worst to the best."""
    kinds = kinds_of_contract(options)
    results = [result for one in kinds for _, result in score_steps(one, options)]
    return tuple(sorted({result.net(side) for result in (THROWN_IN, *results) for side in (0, 1)}))
