"""Whether something may yet happen in a hand, found by playing sampled deals out at random.

A sentence holds out a hope only if it has been seen to come true.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from euchre.analysis.deals import ImpossiblePositionError, PossibleDeals
from euchre.rules import Action, Card, Phase, Seat, SeatView, Suit, Trick

# A hope that so many deals all miss is too faint to mention.
_DEALS = 24
# Under some house rules few deals fit a view, or none, and a quick hint must still be quick.
MOST_TRIES = 300


def may_trump_later(view: SeatView, action: Action, suit: Suit) -> bool:
    """Whether, after this action, the seat may get to trump a later lead of `suit`."""
    return _may_happen(
        view,
        action,
        lambda tricks: any(_trumps(view.seat, suit, t, view) for t in tricks[_later(view) :]),
    )


def may_win_later(view: SeatView, action: Action, cards: Collection[Card]) -> bool:
    """Whether, after this action, one of these cards of the seat's may win a later trick."""
    return _may_happen(
        view, action, lambda tricks: any(t.winning_card in cards for t in tricks[_later(view) :])
    )


def may_trump_now(view: SeatView, action: Action, seat: Seat, suit: Suit) -> bool:
    """Whether `seat` may trump the trick that this action leads in `suit`."""
    now = len(view.board.tricks)
    return _may_happen(view, action, lambda tricks: _trumps(seat, suit, tricks[now], view))


def may_win_now(view: SeatView, action: Action, seat: Seat) -> bool:
    """Whether `seat` may win the trick that this action is played to."""
    now = len(view.board.tricks)
    return _may_happen(view, action, lambda tricks: tricks[now].winner == seat)


def _later(view: SeatView) -> int:
    """The index of the first trick after the one that the seat is now playing to."""
    return len(view.board.tricks) + (view.board.phase is Phase.PLAY)


def _trumps(seat: Seat, suit: Suit, trick: Trick, view: SeatView) -> bool:
    contract = view.board.contract
    assert contract is not None
    played = [card for player, card in trick if player == seat]
    return trick.led is suit and any(map(contract.ranking.is_trump, played))


@lru_cache(maxsize=1)
def _possible_deals(view: SeatView) -> PossibleDeals:
    """Counting the deals is most of the work, and a view is asked about several hopes in turn."""
    return PossibleDeals(replace(view, cards=tuple(sorted(view.cards))))


def _may_happen(view: SeatView, action: Action, event: Callable[[tuple[Trick, ...]], bool]) -> bool:
    """Deals the unseen cards in ways that fit the view, and plays each deal out at random."""
    try:
        deals = _possible_deals(view)
    except ImpossiblePositionError:
        return False
    rng = Random(0)
    tries = (deals.try_one(rng) for _ in range(MOST_TRIES))
    for deal in islice(filter(None, tries), _DEALS):
        position = deal.position.after(action)
        while legal := position.legal_actions:
            position = position.after(rng.choice(legal))
        if event(position.board.tricks):
            return True
    return False
