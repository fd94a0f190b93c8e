"""An evaluation as the list of actions that hints and grades both show."""

from euchre.analysis.evaluation import Evaluation
from euchre.coach.messages import RankedAction
from euchre.coach.sentences.words import label
from euchre.rules import Board


def ranking(evaluation: Evaluation, board: Board, with_chances: bool = True) -> list[RankedAction]:
    return [
        {
            "action": str(value.action),
            "label": label(value.action, board),
            "points": rounded(value.points),
            "chances": rounded(value.chances) if with_chances else None,
            "cost": rounded(max(0.0, value.loss.mean)),
            "error": rounded(value.error),
            "close": value.action != evaluation.best and not value.clearly_worse,
        }
        for value in evaluation.values
    ]


def rounded(figure: float) -> float:
    """Far finer than any sampling error, and never a negative zero."""
    return round(figure, 4) + 0.0
