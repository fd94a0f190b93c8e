"""A seat's accuracy, and its result split into luck and play."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from euchre.analysis.grades import Grade, accuracy
from euchre.coach.messages import CoachSummaryReply, LuckSplit
from euchre.coach.ranking import rounded
from euchre.coach.requests import Request, checked, malformed, number, seat_field, short_list
from euchre.rules import Seat, left_of, partner_of, side_of

_MOST_CHANCES = 101
_MOST_TALLIES = 3000
_MOST_LOSS = 1_000_000


class _Tally(NamedTuple):
    seat: Seat
    grade: Grade
    loss: float
    chances_loss: float | None


def summarise(request: Request) -> CoachSummaryReply:
    seat = seat_field(request, "seat")
    chances = [
        None if value is None else number(value, "a chance", 0, 1)
        for value in short_list(request.get("chances"), "chances", _MOST_CHANCES)
    ]
    tallies = [_tally(t) for t in short_list(request.get("tallies"), "tallies", _MOST_TALLIES)]
    own = [tally for tally in tallies if tally.seat == seat]
    grades, losses = Counter(tally.grade for tally in own), [tally.loss for tally in own]
    points_lost = fsum(losses)
    split, sentence = None, f"Your play cost about {points_lost:.1f} points."
    if chances and chances[0] is not None and chances[-1] is not None:
        start, end = (1 - c if side_of(seat) else c for c in (chances[0], chances[-1]))
        split = _split(seat, end - start, tallies)
        sentence = _sentence(start, end, split, len({tally.seat for tally in tallies}) == 4)
    return {
        "type": "summary",
        "seat": seat,
        "decisions": len(own),
        "best": grades[Grade.BEST],
        "good": grades[Grade.GOOD],
        "inaccuracies": grades[Grade.INACCURACY],
        "mistakes": grades[Grade.MISTAKE],
        "blunders": grades[Grade.BLUNDER],
        "accuracy": round(accuracy(losses), 1) if own else None,
        "points_lost": rounded(points_lost),
        "split": split if own else None,
        "sentence": sentence if own else "None of your decisions has been graded.",
    }


def _tally(value: object) -> _Tally:
    tally = checked(value, "a tally", dict)
    if tally.get("grade") not in list(Grade):
        raise malformed("grade", f"one of {', '.join(Grade)}", tally.get("grade"))
    chances = tally.get("chances_loss")
    return _Tally(
        seat_field(tally, "seat"),
        Grade(tally["grade"]),
        number(tally.get("loss"), "loss", 0, _MOST_LOSS),
        None if chances is None else number(chances, "chances_loss", 0, 1),
    )


def _split(seat: Seat, total: float, tallies: Sequence[_Tally]) -> LuckSplit:
    def cost(*seats: Seat) -> float | None:
        losses = [tally.chances_loss or 0.0 for tally in tallies if tally.seat in seats]
        return rounded(fsum(losses)) if losses else None

    own, partner = cost(seat) or 0.0, cost(partner_of(seat))
    opponents = cost(left_of(seat), partner_of(left_of(seat)))
    return {
        "total": rounded(total),
        "own_play": rounded(-own),
        "partner_play": None if partner is None else rounded(-partner),
        "opponents_play": opponents,
        "luck": rounded(total + own + (partner or 0.0) - (opponents or 0.0)),
    }


def _sentence(start: float, end: float, split: LuckSplit, all_graded: bool) -> str:
    parts = [f"your own play {_effect(split['own_play'])}"]
    if split["partner_play"] is not None:
        parts.append(f"your partner's {_effect(split['partner_play'])}")
    if split["opponents_play"] is not None:
        parts.append(f"the other side's {_effect(split['opponents_play'])}")
    rest = "the cards" if all_graded else "the cards and the ungraded players"
    parts.append(f"and {rest} {_effect(split['luck'])}")
    return f"Your winning chances went from {start:.0%} to {end:.0%}: {', '.join(parts)}."


def _effect(change: float) -> str:
    if abs(change) <= 0.005:
        return "cost you nothing"
    return f"{'gave' if change > 0 else 'cost'} you {abs(change):.0%}"
