"""Builds a seat's view from a hand's actions as that seat saw them, and checks it is possible."""

from collections import Counter
from itertools import combinations
from typing import TypeAlias

from euchre.notation.record import RecordedHand
from euchre.rules import (
    SEATS,
    Board,
    BySide,
    Card,
    Discard,
    EuchreError,
    Give,
    Hidden,
    HiddenDiscard,
    Move,
    Options,
    ParseError,
    Phase,
    Play,
    Seat,
    SeatView,
    SeenAction,
    cards_in,
    is_misdeal,
)

History: TypeAlias = list[tuple[Seat, SeenAction]]


def rebuild_view(
    *,
    seat: Seat,
    dealer: Seat,
    cards: tuple[Card, ...],
    upcard: Card,
    history: History,
    options: Options,
    score: BySide,
    hands_left: int | None = None,
) -> SeatView:
    """The view of the seat on turn. Raises `ParseError` if no deal could have led to it."""
    actions = tuple(action for _, action in history)
    for card in (*cards, upcard, *(card for action in actions for card in cards_in(action))):
        if card not in options.deck:
            raise ParseError(f"{card} is not among this game's {len(options.deck)} cards")
    moves = [Move.of(*entry) for entry in history]
    boards = RecordedHand(options, dealer, upcard, actions).replay()
    board = next(boards)
    for number, move in enumerate(moves, start=1):
        try:
            _check_turn(board, move.seat)
            before, board = board, next(boards)
            _check_move(before, move, seat)
        except EuchreError as error:
            raise ParseError(f"history entry {number}: {error}") from None
    _check_turn(board, seat)
    secrets = tuple(move for move in moves if move != move.public)
    view = SeatView(seat, cards, board, secrets, score, hands_left)
    _check_cards(view)
    _check_voids(view)
    return view


def _check_turn(board: Board, seat: Seat) -> None:
    if board.turn is None:
        raise ParseError("the hand is over")
    if board.turn != seat:
        raise ParseError(f"it is seat {board.turn}'s turn, not seat {seat}'s")


def _check_move(board: Board, move: Move, viewer: Seat) -> None:
    """Checks that a move shows just the cards that the viewer saw, and that they could be held."""
    seat, action, seen_by = move
    who = "the dealer" if board.giver is None else "the loner"
    if isinstance(action, Hidden) and viewer in seen_by:
        if isinstance(action, HiddenDiscard):
            raise ParseError(f"{who}'s own discard must name its card")
        raise ParseError(f"seat {viewer} saw this {action}, so it must name the cards")
    if not isinstance(action, Hidden) and viewer not in seen_by:
        if isinstance(action, Discard):
            raise ParseError(f"only {who} sees which card was discarded")
        raise ParseError(f"seat {viewer} sees only a bare {move.public.action}")
    if isinstance(action, Play | Give) and not board.may_hold(seat, action.card):
        raise ParseError(_why_not_held(board, seat, action.card))


def _why_not_held(board: Board, seat: Seat, card: Card) -> str:
    if card == board.upcard:
        return f"seat {seat} cannot hold the upcard, {card}"
    return f"seat {seat} cannot hold {card}: it failed to follow that suit"


def _check_cards(view: SeatView) -> None:
    """Checks that the seat's own cards fit what it has played, discarded and been given."""
    board, seat = view.board, view.seat
    if len(view.cards) != board.cards_held(seat):
        raise ParseError(f"hand must have {board.cards_held(seat)} cards, not {len(view.cards)}")
    put_away = [*view.swapped, *filter(None, [view.discard, view.loner_discard])]
    seen = [*view.cards, *(card for _, card in board.plays), *put_away]
    [(commonest, times)] = Counter(seen).most_common(1)
    if times > 1:
        raise ParseError(f"{commonest} appears twice")
    for card in view.cards:
        not_given = card == board.upcard and seat != board.dealer and card != view.given
        if not_given or not board.may_hold(seat, card):
            raise ParseError(_why_not_held(board, seat, card))
    if board.upcard in view.swapped:
        raise ParseError(_why_not_held(board, seat, board.upcard))
    had = {*view.cards, *put_away, *(card for player, card in board.plays if player == seat)}
    if board.picked_up and seat == board.dealer and board.upcard not in had:
        raise ParseError(f"the dealer picked up {board.upcard}, but it is nowhere to be seen")
    if view.given and (view.given not in had or view.given in (view.discard, *view.swapped)):
        raise ParseError(f"the loner was given {view.given}, but it is nowhere to be seen")
    if board.phase is Phase.BIDDING and not view.swapped and is_misdeal(view.cards, board.options):
        raise ParseError("this hand is a misdeal, so nobody bids on it")


def _check_voids(view: SeatView) -> None:
    """Checks that the unseen cards could be dealt to the other seats, given the suits they lack.

    They can just when every group of seats has enough cards to draw on (Hall's theorem).
    """
    board, unseen = view.board, view.unseen
    possible = {
        seat: {card for card in unseen if board.may_hold(seat, card)}
        for seat in SEATS
        if seat != view.seat
    }
    for size in (1, 2, 3):
        for group in combinations(possible, size):
            pool = {card for seat in group for card in possible[seat]}
            if len(pool) < sum(map(board.cards_held, group)):
                raise ParseError("too few cards are left for every seat to have followed suit")
