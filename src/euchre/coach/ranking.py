"""The table of ranked actions that hints and grades show, and the sentences about it.

The sentences read only the table's rows, so they cannot disagree with it.
"""

from collections.abc import Sequence

from euchre.analysis.evaluation import Evaluation, in_percents
from euchre.analysis.grades import Grade, grade_of
from euchre.coach.figures import figures, percent
from euchre.coach.messages import RankedAction
from euchre.coach.outlook import outlook
from euchre.coach.words import label
from euchre.rules import Board

_LEAST_GAIN = 0.05
_NAMES = {
    Grade.GOOD: "A good choice, though",
    Grade.INACCURACY: "An inaccuracy:",
    Grade.MISTAKE: "A mistake:",
    Grade.BLUNDER: "A blunder:",
}


def ranking(evaluation: Evaluation, board: Board, with_chances: bool = True) -> list[RankedAction]:
    """The rows of the table, the best action first."""
    close = [value for value in evaluation.values[1:] if not value.clearly_worse]
    costs = [(rounded(max(0.0, v.loss.mean)), rounded(v.error)) for v in evaluation.values]
    return [
        {
            "action": str(value.action),
            "label": label(value.action, board),
            "points": rounded(value.points, 2),
            "chances": rounded(value.chances) if with_chances else None,
            "cost": cost,
            "error": error,
            "figure": figure,
            "close": value in close,
            "tied": bool(close) and not value.clearly_worse,
            "flagged": grade_of(value).flagged,
            "outcomes": (outcomes := written(value.outcomes)),
            "outlook": outlook(board, value.action, outcomes),
        }
        for value, (cost, error), figure in zip(
            evaluation.values, costs, figures(costs), strict=True
        )
    ]


def written(outcomes: dict[int, float]) -> dict[str, float]:
    """Outcomes as JSON has them: keyed by text, and rounded to whole percents."""
    return {str(net): percent / 100 for net, percent in in_percents(outcomes).items()}


def rounded(figure: float, places: int = 4) -> float:
    """A figure rounded more finely than any sampling error, and never to a negative zero."""
    return round(figure, places) + 0.0


def verdict(rows: Sequence[RankedAction], played: RankedAction, grade: Grade) -> str:
    """A sentence on how the action that was played compares with the best."""
    if played is rows[0]:
        in_doubt = any(row["close"] and row["figure"] for row in rows)
        return "Tied for best." if in_doubt else "The best choice."
    if not played["figure"]:
        return "As good as the best: the two are equals here."
    if played["close"]:
        return "Tied with the best: the coach cannot tell them apart."
    return f"{_NAMES[grade]} it costs {played['figure']} points."


def note(rows: Sequence[RankedAction]) -> str | None:
    """Why an action that would clearly score more in this hand is not the best: the score."""
    best, *rest = rows
    tempting = [
        row for row in rest if not row["close"] and row["points"] - best["points"] > _LEAST_GAIN
    ]
    if not tempting:
        return None
    row = max(tempting, key=lambda one: one["points"])
    ours, its = (percent(one["chances"] or 0) for one in (best, row))
    # A game that is all but decided has the same chances in every row.
    often = f"less often: {its}% against {ours}%" if its < ours else "no more often"
    return f"At this score “{row['label']}” would do better in this hand, but win the game {often}."
