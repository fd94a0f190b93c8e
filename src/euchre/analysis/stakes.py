"""What a hand's points are worth at the score it is played at."""

from euchre.bots.hard import winning_chance
from euchre.rules import BySide, Options, Seat, SeatView, Side, left_of, side_of

# In a game that is as good as over, a point still counts for this much.
_LEAST_POINT = 1e-6


def chances_of(side: Side, needs: BySide, dealer: Seat, options: Options) -> float:
    """A side's winning chances before a deal, from the points that each side needs."""
    return winning_chance(needs[side], needs[1 - side], side_of(dealer) == side, options)


class Stakes:
    """As in backgammon, a loss is measured in the worth of one point at this score.

    That is close to plain points at a level score. At 9 to 9 a march is worth no more than a
    point, and a careless play costs as much when far ahead as it does when the game is close.
    """

    def __init__(self, view: SeatView) -> None:
        self._view = view
        # Far behind, only a loner helps much. The steepest slope keeps every loss within 8.
        slopes = [(self.chances(n) - self.chances(-n)) / (2 * n) for n in (1, 2, 4)]
        self.point = max(*slopes, _LEAST_POINT)

    def chances(self, net_points: int) -> float:
        """The seat's winning chances if its side nets these points from the hand."""
        side, board = side_of(self._view.seat), self._view.board
        ours, theirs = self._view.points_needed
        ours, theirs = ours - max(net_points, 0), theirs - max(-net_points, 0)
        needs = (theirs, ours) if side else (ours, theirs)
        return chances_of(side, needs, left_of(board.dealer), board.options)
