"""The JSON of a puzzle. Only our own screens ask for one."""

from typing import Literal, TypedDict

from euchre.coach.ideas import Skill
from euchre.coach.messages import HandRecord
from euchre.play.views import TrickView
from euchre.table import View


class PuzzleAnswer(TypedDict):
    action: str
    right: bool
    points: float
    cost: float
    error: float
    outcomes: dict[str, float]


class Puzzle(TypedDict):
    """A stored format. It is solved from the seat on turn after the record's last action."""

    record: HandRecord
    idea: str | None
    skill: Skill
    answers: list[PuzzleAnswer]
    """Every legal action, the best first."""


class ShippedPuzzle(Puzzle):
    id: str
    grade: Literal[1, 2, 3]
    """1 if the easy bot gets it right, 2 if only medium does, and otherwise 3."""


class PoseRequest(TypedDict):
    type: Literal["pose"]
    puzzle: Puzzle


class PosedAnswer(PuzzleAnswer):
    label: str
    outlook: str


class PosedPuzzle(TypedDict):
    type: Literal["posed"]
    view: View
    tricks: list[TrickView]
    """Those that have been played."""
    answers: list[PosedAnswer]
    sentence: str
