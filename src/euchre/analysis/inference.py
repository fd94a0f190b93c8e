"""What the others' bids and plays suggest about their hands."""

from typing import NamedTuple

from euchre.analysis.trial import Trial
from euchre.rules import Action, Call, Card, Seat, Suit, ranking_under


class LikelyHand(NamedTuple):
    """What one other seat is expected to hold in the suit."""

    seat: Seat
    trumps: float
    holds_top: float
    """The chance that it holds the highest trump that is unseen."""


class Inference(NamedTuple):
    """How the unseen cards of one suit are likely to lie. `top` is the highest of them."""

    suit: Suit
    top: Card
    hands: tuple[LikelyHand, ...]
    """Of those who have bid, and are in the hand."""


def infer(trial: Trial, best: Action) -> Inference | None:
    """Estimates who holds trump, or before there is one, the suit that is in question."""
    view, board = trial.view, trial.view.board
    suit = board.trump or (best.suit if isinstance(best, Call) else board.upcard.suit)
    if not isinstance(suit, Suit):
        return None
    if board.turned_down and suit is board.upcard.suit:
        suit = suit.next
    ranking = ranking_under(suit)
    unseen = ranking.of_suit(view.unseen, suit)
    seats = sorted({seat for seat, _ in board.bids if seat in board.players} - {view.seat})
    if not (unseen and seats):
        return None
    top = max(unseen, key=ranking.strength.__getitem__)

    def likely(seat: Seat) -> LikelyHand:
        return LikelyHand(
            seat,
            trial.average(lambda deal: len(ranking.of_suit(deal.holdings[seat], suit))),
            trial.average(lambda deal: top in deal.holdings[seat]),
        )

    return Inference(suit, top, tuple(map(likely, seats)))
