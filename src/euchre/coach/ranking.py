"""The table of ranked actions that hints and grades show, and the sentences about it.

The sentences read only the table's rows, so they quote only figures that the reader can see.
"""

from collections.abc import Sequence
from math import floor

from euchre.analysis.evaluation import Evaluation, in_percents
from euchre.analysis.grades import Grade, grade_of
from euchre.coach.messages import RankedAction, ShownGap
from euchre.coach.outlook import outlook
from euchre.coach.words import label
from euchre.rules import Board

_NAMES = {
    Grade.GOOD: "A good choice, though",
    Grade.INACCURACY: "An inaccuracy:",
    Grade.MISTAKE: "A mistake:",
    Grade.BLUNDER: "A blunder:",
}


def ranking(evaluation: Evaluation, board: Board, with_chances: bool = True) -> list[RankedAction]:
    """The rows of the table, the best action first."""
    close = [value for value in evaluation.values[1:] if not value.clearly_worse]
    return [
        {
            "action": str(value.action),
            "label": label(value.action, board),
            "points": rounded(value.points, 2),
            "chances": rounded(value.chances) if with_chances else None,
            "cost": rounded(max(0.0, value.loss.mean)),
            "error": rounded(value.error),
            "close": value in close,
            "tied": bool(close) and not value.clearly_worse,
            "flagged": grade_of(value).flagged,
            "outcomes": (outcomes := written(value.outcomes)),
            "outlook": outlook(board, value.action, outcomes),
        }
        for value in evaluation.values
    ]


def written(outcomes: dict[int, float]) -> dict[str, float]:
    """Outcomes as JSON has them: keyed by text, and rounded to whole percents."""
    return {str(net): percent / 100 for net, percent in in_percents(outcomes).items()}


def gap(best: RankedAction, other: RankedAction) -> ShownGap:
    """What a reader gets by subtracting one row from the other."""
    points = rounded(best["points"] - other["points"], 2)
    if best["chances"] is None or other["chances"] is None:
        return {"points": points, "chances": None}
    return {
        "points": points,
        "chances": (percent(best["chances"]) - percent(other["chances"])) / 100,
    }


def percent(chances: float) -> int:
    """A chance as a whole percent. A half rounds up, as it does on the screens."""
    return floor(chances * 100 + 0.5)


def rounded(figure: float, places: int = 4) -> float:
    """A figure rounded more finely than any sampling error, and never to a negative zero."""
    return round(figure, places) + 0.0


def verdict(rows: Sequence[RankedAction], played: RankedAction, grade: Grade) -> str:
    """A sentence on how the action that was played compares with the best."""
    best = rows[0]
    if played is best:
        tied_above = any(row["close"] for row in _above_best(rows))
        return "Tied for best." if tied_above else "The best choice."
    if grade is Grade.BEST:
        return "As good as the best: the two cards are equals here."
    if played["close"]:
        return "Tied with the best: the deals sampled cannot tell them apart."
    return f"{_NAMES[grade]} {_cost(best, played)}."


def note(rows: Sequence[RankedAction]) -> str | None:
    """Why the best action is first, where another row shows a higher figure."""
    above = _above_best(rows)
    sentences = []
    if tied := [row for row in above if row["close"]]:
        sentences.append(f"Too close to call against {_listed(tied)}.")
    if worse := [row for row in above if not row["close"]]:
        # A game that is all but decided shows the same chances in every row.
        less = all((row["chances"] or 0) < (rows[0]["chances"] or 0) for row in worse)
        often = "less" if less else "no more"
        sentences.append(f"At this score {_listed(worse)} would score more, but win {often} often.")
    return " ".join(sentences) or None


def _above_best(rows: Sequence[RankedAction]) -> list[RankedAction]:
    """The rows that show more points, or better chances, than the best."""
    gaps = [(row, gap(rows[0], row)) for row in rows]
    return [row for row, shown in gaps if min(shown["points"], shown["chances"] or 0) < 0]


def _listed(rows: Sequence[RankedAction]) -> str:
    return " or ".join(f"“{row['label']}”" for row in rows)


def _cost(best: RankedAction, played: RankedAction) -> str:
    """What the action cost, in words.

    Near the end of a game a move can lose chances but no points, or the other way about.
    """
    shown, parts = gap(best, played), []
    if shown["points"] > 0 or shown["chances"] is None:
        parts.append(f"costs {shown['points']:.2f} points on average")
    if shown["chances"]:
        before, after = (percent(row["chances"] or 0) for row in (best, played))
        parts.append(f"lowers the winning chances from {before}% to {after}%")
    return f"it {' and '.join(parts) or 'lowers the winning chances by less than 1%'}"
