"""A game's progress: its score, who deals, and whether it is over.

A `Game` in play and a `GameRecord` both add up their hands here.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from euchre.rules.board import Board
from euchre.rules.options import USUAL, Options
from euchre.rules.scoring import net_scores
from euchre.rules.seats import BySide, Seat, Side, left_of


class Length(NamedTuple):
    """What ends a game: a target score, a number of hands, or in others' records both."""

    target: int | None
    hands: int | None = None
    margin: int = 0
    """How far ahead a side that has reached the target must be."""
    counts_thrown_in: bool = False
    """Whether a hand that nobody bids is one of `hands`, as it is at some other tables."""

    @classmethod
    def of(cls, options: Options) -> Length:
        if options.hands:
            return cls(None, options.hands)
        return cls(options.target, None, _margin(options))

    def counts(self, board: Board) -> bool:
        """Whether a finished hand is one of `hands`."""
        return board.contract is not None or (self.counts_thrown_in and not board.shown)


def lasting(options: Options, hands: int) -> Options:
    """The same rules, for a game that ends after this many hands."""
    return replace(options, hands=hands, target=USUAL.target, win_by_two=False)


def side_ahead(score: BySide) -> Side | None:
    """The side with more points, or None if they are level. At a game's end, it is the winner."""
    first, second = score
    return None if first == second else int(second > first)


class Progress(NamedTuple):
    """How far a game has got, between two hands."""

    length: Length
    score: BySide
    hands: int
    """How many hands have been scored."""
    dealer: Seat
    """The dealer of the hand that is to be played."""

    @property
    def hands_left(self) -> int | None:
        """How many hands remain. None unless the game is of so many hands."""
        return None if self.length.hands is None else max(self.length.hands - self.hands, 0)

    @property
    def needs(self) -> BySide:
        """In a game to a target: the points that each side needs, if the other scores no more."""
        assert self.length.target is not None
        return _short_of(self.length.target, self.length.margin, self.score)

    @property
    def over(self) -> bool:
        target, (first, second) = self.length.target, self.score
        reached = target is not None and max(first, second) >= target
        return (reached and abs(first - second) >= self.length.margin) or self.hands_left == 0

    @property
    def winner(self) -> Side | None:
        """The side that has won. None for a draw, and while the game goes on."""
        return side_ahead(self.score) if self.over else None

    def after(self, board: Board) -> Progress:
        """The progress with this hand added, if it is finished."""
        if (result := board.result) is None:
            return self._replace(dealer=board.dealer)
        score = self.score[0] + result.points[0], self.score[1] + result.points[1]
        counts = self.length.counts(board)
        dealer = left_of(board.dealer) if counts else dealer_after(board)
        return Progress(self.length, score, self.hands + counts, dealer)

    def through(self, boards: Iterable[Board]) -> list[Progress]:
        """The progress before each hand, then after the last. In a record, anyone may deal."""
        before_each, now = [], self
        for board in boards:
            before_each.append(now._replace(dealer=board.dealer))
            now = now.after(board)
        return [*before_each, now]


def dealer_after(board: Board) -> Seat:
    """Who deals after this hand.

    The deal passes to the left, except after a misdeal, or a thrown-in hand in a game of so many
    hands.
    """
    unplayed = board.turn is None and board.contract is None
    return (
        board.dealer if unplayed and (board.shown or board.options.hands) else left_of(board.dealer)
    )


def points_needed(score: BySide, options: Options, hands_left: int | None = None) -> BySide:
    """The fewest points with which each side has won, if the other scores nothing first."""
    first, second = score
    if options.hands:
        # A lead is safe once the later hands could not close it.
        safe = 1 + net_scores(options)[-1] * ((hands_left or options.hands) - 1)
        return max(second + safe - first, 1), max(first + safe - second, 1)
    return _short_of(options.target, _margin(options), score)


def _margin(options: Options) -> int:
    return 2 if options.win_by_two else 0


def _short_of(target: int, margin: int, score: BySide) -> BySide:
    first, second = score
    if not margin:
        return target - first, target - second
    return max(target, second + margin) - first, max(target, first + margin) - second
