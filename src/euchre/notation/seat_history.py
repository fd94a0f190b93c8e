"""A hand's actions as one seat saw them, and the view that they add up to."""

from collections import Counter
from itertools import combinations
from typing import TypeAlias

from euchre.rules import (
    DISCARD_OF,
    PLAY_OF,
    SEATS,
    SUIT_UNDER,
    Action,
    Board,
    BySide,
    Card,
    Discard,
    EuchreError,
    Options,
    ParseError,
    Phase,
    Play,
    Seat,
    SeatView,
    check,
)

History: TypeAlias = list[tuple[Seat, Action | None]]
"""None stands for a discard made face down by another seat."""


def seen_history(view: SeatView) -> History:
    board = view.board
    history: History = [*board.bids]
    if board.picked_up and board.phase is not Phase.DISCARD:
        history.append((board.dealer, DISCARD_OF[view.discard] if view.discard else None))
    return history + [(seat, PLAY_OF[card]) for seat, card in board.plays]


def rebuild_view(
    *,
    seat: Seat,
    dealer: Seat,
    cards: tuple[Card, ...],
    upcard: Card,
    history: History,
    options: Options,
    score: BySide,
) -> SeatView:
    """The view of the seat on turn. Raises `ParseError` if no deal could have led to it."""
    board, discard = Board.start(dealer, upcard, options), None
    for number, (actor, action) in enumerate(history, start=1):
        try:
            _check_turn(board, actor)
            board = _advance(board, action, own=actor == seat)
        except EuchreError as error:
            raise ParseError(f"history entry {number}: {error}") from None
        discard = action.card if isinstance(action, Discard) else discard
    _check_turn(board, seat)
    view = SeatView(seat, cards, board, discard, score)
    _check_cards(view)
    _check_voids(view)
    return view


def _check_turn(board: Board, seat: Seat) -> None:
    if board.turn is None:
        raise ParseError("the hand is over")
    if board.turn != seat:
        raise ParseError(f"it is seat {board.turn}'s turn, not seat {seat}'s")


def _advance(board: Board, action: Action | None, *, own: bool) -> Board:
    if action is None:
        if board.phase is not Phase.DISCARD:
            raise ParseError("no discard is due")
        if own:
            raise ParseError("the dealer's own discard must name its card")
        return board.after_discard()
    check(board, (action.card,) if isinstance(action, Play | Discard) else (), action)
    if isinstance(action, Discard) and not own:
        raise ParseError("only the dealer sees which card was discarded")
    assert board.turn is not None
    if isinstance(action, Play) and not _may_hold(board, board.turn, action.card):
        raise ParseError(_why_not_held(board, board.turn, action.card))
    return board.after(action)


def _may_hold(board: Board, seat: Seat, card: Card) -> bool:
    if card == board.upcard and not (board.picked_up and seat == board.dealer):
        return False
    return board.trump is None or SUIT_UNDER[board.trump][card] not in board.voids(seat)


def _why_not_held(board: Board, seat: Seat, card: Card) -> str:
    if card == board.upcard:
        return f"seat {seat} cannot hold the upcard, {card}"
    return f"seat {seat} cannot hold {card}: it failed to follow that suit"


def _check_cards(view: SeatView) -> None:
    board, seat = view.board, view.seat
    if len(view.cards) != board.cards_held(seat):
        raise ParseError(f"hand must have {board.cards_held(seat)} cards, not {len(view.cards)}")
    seen = [*view.cards, *(card for _, card in board.plays), *filter(None, [view.discard])]
    [(commonest, times)] = Counter(seen).most_common(1)
    if times > 1:
        raise ParseError(f"{commonest} appears twice")
    for card in view.cards:
        if not _may_hold(board, seat, card):
            raise ParseError(_why_not_held(board, seat, card))
    if board.picked_up and seat == board.dealer and board.upcard not in seen:
        raise ParseError(f"the dealer picked up {board.upcard}, but it is nowhere to be seen")


def _check_voids(view: SeatView) -> None:
    """The unseen cards can be dealt out just if every group of seats has enough to draw on."""
    board, unseen = view.board, view.unseen
    possible = {
        seat: {card for card in unseen if _may_hold(board, seat, card)}
        for seat in SEATS
        if seat != view.seat
    }
    for size in (1, 2, 3):
        for group in combinations(possible, size):
            pool = {card for seat in group for card in possible[seat]}
            if len(pool) < sum(map(board.cards_held, group)):
                raise ParseError("too few cards are left for every seat to have followed suit")
