"""A seat's accuracy, and its result split into luck and play."""

from collections import Counter
from collections.abc import Sequence
from math import fsum

from euchre.analysis.grades import accuracy
from euchre.coach.figures import percent
from euchre.coach.messages import CoachSummaryReply, CoachSummaryRequest, DecisionTally, LuckSplit
from euchre.coach.ranking import rounded
from euchre.rules import Seat, left_of, partner_of, side_of
from euchre.shapes import check_range

_MOST_LOSS = 100


def summarise(request: CoachSummaryRequest) -> CoachSummaryReply:
    """Adds up one seat's graded decisions."""
    _check(request)
    seat, chances, tallies = request["seat"], request["chances"], request["tallies"]
    own = [tally for tally in tallies if tally["seat"] == seat]
    grades, losses = Counter(tally["grade"] for tally in own), [tally["loss"] for tally in own]
    points_lost = fsum(losses)
    name = request.get("name")
    whose = f"{name}’s" if name else "Your"
    split, sentence = None, f"{whose} play cost {_about(points_lost)}."
    if chances and chances[0] is not None and chances[-1] is not None:
        start, end = (1 - c if side_of(seat) else c for c in (chances[0], chances[-1]))
        split = _split(seat, percent(end) - percent(start), tallies)
        all_graded = len({tally["seat"] for tally in tallies}) == 4
        change = f"from {percent(start)}% to {percent(end)}%"
        sentence += f" {whose} winning chances went {change}: {_causes(split, all_graded, name)}."
    if not own:
        sentence = f"None of {whose if name else 'your'} decisions has been graded."
    return {
        "type": "summary",
        "seat": seat,
        "decisions": len(own),
        "best": grades["best"],
        "good": grades["good"],
        "inaccuracies": grades["inaccuracy"],
        "mistakes": grades["mistake"],
        "blunders": grades["blunder"],
        "accuracy": round(accuracy(losses), 1) if own else None,
        "points_lost": rounded(points_lost),
        "split": split if own else None,
        "sentence": sentence,
    }


def _check(request: CoachSummaryRequest) -> None:
    check_range(request["seat"], "seat", 0, 3)
    for chance in request["chances"]:
        check_range(chance, "a chance", 0, 1)
    for tally in request["tallies"]:
        check_range(tally["seat"], "a tally's seat", 0, 3)
        check_range(tally["loss"], "a tally's loss", 0, _MOST_LOSS)
        check_range(tally["chances_loss"], "a tally's chances_loss", 0, 1)


def _about(points: float) -> str:
    """A sum of costs in words."""
    return f"about {points:.1f} points" if points >= 0.05 else "next to nothing"


def _split(seat: Seat, total: int, tallies: Sequence[DecisionTally]) -> LuckSplit:
    """Divides a change of `total` percent among the players' errors. The rest is luck.

    The errors are rounded first, so that the parts add up as they are shown.
    """

    def cost(*seats: Seat) -> int | None:
        losses = [tally["chances_loss"] or 0.0 for tally in tallies if tally["seat"] in seats]
        return percent(fsum(losses)) if losses else None

    own, partner = cost(seat) or 0, cost(partner_of(seat))
    opponents = cost(left_of(seat), partner_of(left_of(seat)))
    return {
        "total": total / 100,
        "own_play": -own / 100,
        "partner_play": None if partner is None else -partner / 100,
        "opponents_play": None if opponents is None else opponents / 100,
        "luck": (total + own + (partner or 0) - (opponents or 0)) / 100,
    }


def _causes(split: LuckSplit, all_graded: bool, name: str | None) -> str:
    whose, whom = ("their", "them") if name else ("your", "you")

    def effect(change: float) -> str:
        if not (size := percent(abs(change))):
            return "hardly mattered"
        return f"{'gave' if change > 0 else 'cost'} {whom} {size}%"

    parts = [f"{whose} own play {effect(split['own_play'])}"]
    if split["partner_play"] is not None:
        parts.append(f"{whose} partner's {effect(split['partner_play'])}")
    if split["opponents_play"] is not None:
        parts.append(f"the other side's {effect(split['opponents_play'])}")
    rest = "the cards" if all_graded else "the cards and the ungraded players"
    return ", ".join([*parts, f"and {rest} {effect(split['luck'])}"])
