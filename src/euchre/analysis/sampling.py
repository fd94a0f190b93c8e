"""Deals of the unseen cards, weighted by how well they explain the others' bids and plays."""

from collections.abc import Iterator
from math import fsum
from random import Random
from typing import NamedTuple

from euchre.analysis.deals import PossibleDeal, PossibleDeals
from euchre.analysis.habits import DISCARD_FLOOR, likelihood
from euchre.analysis.position import Position
from euchre.analysis.rollouts import Players
from euchre.rules import (
    DISCARD_OF,
    Board,
    Call,
    Card,
    Hidden,
    HiddenDiscard,
    Move,
    OrderUp,
    Play,
    SeatView,
    SeenAction,
    seen_by,
)

# The bar moves so that about one draw in twenty survives, however oddly the hand was played.
HIGHEST_BAR = 0.5
_BAR_FALL = 0.965
_BAR_RISE = 2.0


class WeightedDeal(NamedTuple):
    """A sampled deal, and how much it counts in an average."""

    position: Position
    weight: float
    bar: float
    """Where the bar stood afterwards, for drawing more deals later."""


class _Clue(NamedTuple):
    """Something that another seat did."""

    board: Board
    action: SeenAction
    played_since: tuple[Card, ...]
    secrets: int
    """How many moves had been made face down before it."""


def weighted_deals(
    view: SeatView, players: Players, rng: Random, bar: float = HIGHEST_BAR
) -> Iterator[WeightedDeal]:
    """Yields deals without end, each weighted by how likely it makes the others' moves.

    A deal whose weight falls below a bar is dropped at random, and a survivor weighs more for it
    (rejection control), so that little work goes on deals that would count for little.
    """
    deals, clues = PossibleDeals(view), _clues(view)
    while True:
        players.work += 0.3
        deal, weight = deals.draw(rng), 1.0
        for clue in clues:
            action = clue.action
            if deal.discards and isinstance(action, HiddenDiscard):
                deal, odds = _with_likely_discard(view, deal, clue, players, rng)
            else:
                if isinstance(action, Hidden):
                    action = deal.position.secrets[clue.secrets].action
                assert not isinstance(action, Hidden)
                odds = likelihood(_seen_at(clue, view, deal.position), action, players)
            weight *= odds
            if weight < bar:
                if rng.random() * bar >= weight:
                    bar *= _BAR_FALL
                    break
                weight = bar
        else:
            bar = min(HIGHEST_BAR, bar * _BAR_RISE)
            yield WeightedDeal(deal.position, weight, bar)


def _clues(view: SeatView) -> list[_Clue]:
    """The other seats' moves: the call first, since it rejects the most deals, then the rest."""
    moves, clues = view.board.moves, []
    for step, board in enumerate(view.board.before_each_move()):
        seat, action, _ = moves[step]
        if seat != view.seat:
            since = [move.action for move in moves[step:] if move.seat == seat]
            played = tuple([one.card for one in since if isinstance(one, Play)])
            secrets = sum([isinstance(move.action, Hidden) for move in moves[:step]])
            clues.append(_Clue(board, action, played, secrets))
    return sorted(clues, key=lambda clue: not isinstance(clue.action, OrderUp | Call))


def _seen_at(clue: _Clue, view: SeatView, position: Position) -> SeatView:
    """The view that the clue's seat had then, if the cards lie as in `position`."""
    board, seat = clue.board, clue.board.turn
    assert seat is not None
    cards = position.held_before(seat, clue.played_since, clue.secrets)
    if seat == board.dealer and view.board.picked_up and not board.picked_up:
        cards.remove(board.upcard)
    secrets = seen_by(seat, position.secrets[: clue.secrets])
    return SeatView(seat, tuple(sorted(cards)), board, secrets, view.score, view.hands_left)


def _with_likely_discard(
    view: SeatView, deal: PossibleDeal, clue: _Clue, players: Players, rng: Random
) -> tuple[PossibleDeal, float]:
    """Draws the discard as the dealer would choose it, from those that fit the play since."""
    position, dealer = deal.position, clue.board.dealer
    policy = players.policy(_seen_at(clue, view, position))
    odds = [max(DISCARD_FLOOR, policy[DISCARD_OF[card]]) for card in deal.discards]
    [discard] = rng.choices(deal.discards, odds)
    holdings = list(position.holdings)
    if discard != position.discard:
        holdings[dealer] = tuple(sorted(card for card in deal.discards if card != discard))
    secrets = (*position.secrets[:-1], Move.of(dealer, DISCARD_OF[discard]))
    position = Position(position.board, tuple(holdings), secrets, position.top)
    return PossibleDeal(position, deal.discards), min(1.0, fsum(odds))
