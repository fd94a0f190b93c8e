"""What the others' bids and plays suggest about their hands."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.rules import Action, Call, Card, Holdings, Seat, SeatView, Suit, ranking_under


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
    """Of those who have bid, and are in the hand, from the left."""


def cards_held(holdings: Holdings, unseen: Sequence[Card]) -> list[bool]:
    """Whether each of seats 1 to 3 holds each unseen card. `infer` takes the means of these."""
    return [card in cards for cards in holdings[1:] for card in unseen]


def infer(view: SeatView, best: Action, held: Sequence[float]) -> Inference | None:
    """Estimates who holds trump, or before there is one, the suit that is in question.

    `held` is the mean of `cards_held`, on deals in which this view's seat is seat 0.
    """
    board, unseen = view.board, view.unseen
    suit = board.trump or (best.suit if isinstance(best, Call) else board.upcard.suit)
    if not isinstance(suit, Suit):
        return None
    if board.turned_down and suit is board.upcard.suit:
        suit = suit.next
    ranking = ranking_under(suit)
    trumps = ranking.of_suit(unseen, suit)
    bidders = {seat for seat, _ in board.bids if seat in board.players}
    seats = [seat for step in (1, 2, 3) if (seat := (view.seat + step) % 4) in bidders]
    if not (trumps and seats):
        return None
    top = max(trumps, key=ranking.strength.__getitem__)

    def likely(seat: Seat) -> LikelyHand:
        chances = dict(
            zip(unseen, held[((seat - view.seat) % 4 - 1) * len(unseen) :], strict=False)
        )
        return LikelyHand(seat, sum(chances[card] for card in trumps), chances[top])

    return Inference(suit, top, tuple(map(likely, seats)))
