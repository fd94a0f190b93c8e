"""A moment in a hand with every seat's cards in place, real or imagined."""

from __future__ import annotations

from typing import NamedTuple

from euchre.rules import (
    Action,
    Board,
    BySide,
    Card,
    Discard,
    Phase,
    Play,
    SeatView,
    legal_actions,
)


class Position(NamedTuple):
    """Lighter than a `Hand`: it needs no kitty, and trusts that actions are legal."""

    board: Board
    holdings: tuple[tuple[Card, ...], ...]
    discard: Card | None = None

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        turn = self.board.turn
        return () if turn is None else legal_actions(self.board, self.holdings[turn])

    def view(self, score: BySide) -> SeatView:
        """What the seat on turn sees."""
        turn = self.board.turn
        assert turn is not None
        discard = self.discard if turn == self.board.dealer else None
        return SeatView(turn, self.holdings[turn], self.board, discard, score)

    def after(self, action: Action) -> Position:
        turn, board, holdings = self.board.turn, self.board.after(action), list(self.holdings)
        assert turn is not None
        if isinstance(action, (Play, Discard)):
            holdings[turn] = tuple([card for card in holdings[turn] if card is not action.card])
        elif board.phase is Phase.DISCARD:
            holdings[board.dealer] = tuple(sorted((*holdings[board.dealer], board.upcard)))
        discard = action.card if isinstance(action, Discard) else self.discard
        return Position(board, tuple(holdings), discard)
