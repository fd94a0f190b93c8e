"""Deals of the unseen cards, weighted by how well they explain the others' bids and plays."""

from collections.abc import Iterator
from math import fsum
from random import Random
from typing import NamedTuple, assert_never

from euchre.analysis.deals import PossibleDeal, PossibleDeals
from euchre.analysis.position import Position
from euchre.analysis.rollouts import Players
from euchre.rules import (
    DISCARD_OF,
    Action,
    Board,
    Call,
    Card,
    Defend,
    Discard,
    Give,
    Hidden,
    HiddenDiscard,
    Move,
    OrderUp,
    Pass,
    Play,
    SeatView,
    SeenAction,
    Swap,
    seen_by,
)

# People do unlikely things, so no action rules a deal out. The rarer the action, the lower its
# floor must be: few hands are loners, and a high floor would let all the rest outweigh them.
_PLAY_FLOOR = 0.1
_PASS_FLOOR = 0.05
_CALL_FLOOR = 0.01
_LONER_FLOOR = 0.002
_DISCARD_FLOOR = 0.01
_EXCHANGE_FLOOR = 0.1

# The bar moves so that about one draw in twenty survives, however oddly the hand was played.
_HIGHEST_BAR = 0.5
_BAR_FALL = 0.965
_BAR_RISE = 2.0


class WeightedDeal(NamedTuple):
    """A sampled deal, and how much it counts in an average."""

    position: Position
    weight: float


class _Clue(NamedTuple):
    """Something that another seat did."""

    board: Board
    action: SeenAction
    played_since: tuple[Card, ...]
    secrets: int
    """How many moves had been made face down before it."""


def weighted_deals(view: SeatView, players: Players, rng: Random) -> Iterator[WeightedDeal]:
    """Yields deals without end, each weighted by how likely it makes the others' moves.

    A deal whose weight falls below a bar is dropped at random, and a survivor weighs more for it
    (rejection control), so that little work goes on deals that would count for little.
    """
    deals, clues = PossibleDeals(view), _clues(view)
    bar = _HIGHEST_BAR
    while True:
        players.work += 0.3
        deal, weight = deals.draw(rng), 1.0
        for clue in clues:
            action = clue.action
            if deal.discards and isinstance(action, HiddenDiscard):
                deal, likelihood = _with_likely_discard(view, deal, clue, players, rng)
            else:
                if isinstance(action, Hidden):
                    action = deal.position.secrets[clue.secrets].action
                assert not isinstance(action, Hidden)
                likelihood = _likelihood(_seen_at(clue, view, deal.position), action, players)
            weight *= likelihood
            if weight < bar:
                if rng.random() * bar >= weight:
                    bar *= _BAR_FALL
                    break
                weight = bar
        else:
            bar = min(_HIGHEST_BAR, bar * _BAR_RISE)
            yield WeightedDeal(deal.position, weight)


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


def _likelihood(view: SeatView, action: Action, players: Players) -> float:
    """How likely the hard bot is to take this action, beside its favourite."""
    if len(view.legal_actions) == 1:
        return 1.0
    policy = players.policy(view)
    return max(_floor(action), policy[action] / max(policy.values()))


def _floor(action: Action) -> float:
    """The least likelihood that an action of this kind is given."""
    match action:
        case Play():
            return _PLAY_FLOOR
        case Pass():
            return _PASS_FLOOR
        case OrderUp() | Call():
            return _LONER_FLOOR if action.alone else _CALL_FLOOR
        case Defend(alone):
            return _LONER_FLOOR if alone else _PASS_FLOOR
        case Discard() | Give() | Swap():
            return _EXCHANGE_FLOOR
        case _:
            assert_never(action)


def _with_likely_discard(
    view: SeatView, deal: PossibleDeal, clue: _Clue, players: Players, rng: Random
) -> tuple[PossibleDeal, float]:
    """Draws the discard as the dealer would choose it, from those that fit the play since."""
    position, dealer = deal.position, clue.board.dealer
    policy = players.policy(_seen_at(clue, view, position))
    odds = [max(_DISCARD_FLOOR, policy[DISCARD_OF[card]]) for card in deal.discards]
    [discard] = rng.choices(deal.discards, odds)
    holdings = list(position.holdings)
    if discard != position.discard:
        holdings[dealer] = tuple(sorted(card for card in deal.discards if card != discard))
    secrets = (*position.secrets[:-1], Move.of(dealer, DISCARD_OF[discard]))
    position = Position(position.board, tuple(holdings), secrets, position.top)
    return PossibleDeal(position, deal.discards), min(1.0, fsum(odds))
