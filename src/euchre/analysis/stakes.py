"""What a hand's points are worth at the score it is played at."""

from math import erf, sqrt

from euchre.bots.hard import winning_chance
from euchre.bots.hard.inputs import MAX_NEEDED
from euchre.rules import (
    BySide,
    Length,
    Options,
    Progress,
    Seat,
    SeatView,
    Side,
    left_of,
    net_scores,
    side_of,
)

LONGEST_RACE = 100

# In a game that is as good as over, a point still counts for this much.
_LEAST_POINT = 1e-6

# A hand's net points to the side that deals it, with the hard bot in all four seats.
_DEALERS_MEAN = 0.45
_SPREAD = 1.65


def chances_at(side: Side, progress: Progress, options: Options) -> float:
    """A side's winning chances before a deal. A draw counts as half a win."""
    if progress.over:
        return 0.5 if progress.winner is None else float(progress.winner == side)
    if (hands := progress.hands_left) is None:
        return chances_of(side, progress.needs, progress.dealer, options)
    # The sides deal in turn, so only an odd hand favours one. A sum of hands is nearly normal.
    edge = _DEALERS_MEAN * (hands % 2) * (1 if side_of(progress.dealer) == side else -1)
    lead = progress.score[side] - progress.score[1 - side] + edge
    return (1 + erf(lead / (_SPREAD * sqrt(2 * hands)))) / 2


def chances_of(side: Side, needs: BySide, dealer: Seat, options: Options) -> float:
    """A side's winning chances before a deal, from the points that each side needs."""
    ours, theirs, we_deal = needs[side], needs[1 - side], side_of(dealer) == side
    if min(needs) <= 0 or max(needs) <= MAX_NEEDED:
        return winning_chance(ours, theirs, we_deal, options)
    if ours > theirs:
        return 1 - chances_of(1 - side, needs, dealer, options)
    whole, part = divmod(MAX_NEEDED - equivalent_lead(ours, theirs, MAX_NEEDED), 1)
    nearer, further = (
        winning_chance(int(whole) + more, MAX_NEEDED, we_deal, options) for more in (0, 1)
    )
    return nearer + part * (further - nearer)


def equivalent_lead(leaders_need: int, others_need: int, shorter: int) -> float:
    """The lead that is as safe when the side behind needs only `shorter` points.

    A race is a random walk, so a lead counts against the square root of the points to come.
    """
    safety = (others_need - leaders_need) ** 2 / (others_need + leaders_need)
    return min((sqrt(safety * (safety + 8 * shorter)) - safety) / 2, shorter - 1)


class Stakes:
    """Turns a hand's points into winning chances. `point` is what one point is worth in them.

    As in backgammon, a loss is measured in the worth of one point at this score. That is close to
    plain points at a level score. At 9 to 9 a march is worth no more than a point, and a careless
    play costs as much when far ahead as it does when the game is close.
    """

    def __init__(self, view: SeatView, for_points: bool = False) -> None:
        """`for_points` is for a game that is no race, where every point is worth the same."""
        self._view, self._for_points = view, for_points
        # Far behind, only a loner helps much. The steepest slope keeps every loss within 8.
        wins = [n for n in net_scores(view.board.options) if n > 0]
        slopes = [(self.chances(n) - self.chances(-n)) / (2 * n) for n in wins]
        self.point = max(*slopes, _LEAST_POINT)

    def chances(self, net_points: int) -> float:
        """The seat's winning chances if its side nets these points from the hand."""
        if self._for_points:
            return 0.5 + net_points / 16
        view, board = self._view, self._view.board
        side, length = side_of(view.seat), Length.of(board.options)
        score = list(view.score)
        score[side if net_points > 0 else 1 - side] += abs(net_points)
        # A hand that is thrown in is not one of so many hands, and is dealt again.
        again = view.hands_left is not None and not net_points
        played = (length.hands or 0) - (view.hands_left or 0) + (not again)
        dealer = board.dealer if again else left_of(board.dealer)
        progress = Progress(length, (score[0], score[1]), played, dealer)
        return chances_at(side, progress, board.options)
