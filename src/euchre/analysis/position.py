"""A moment in a hand with every seat's cards in place, real or imagined."""

from __future__ import annotations

from typing import NamedTuple

from euchre.rules import (
    Action,
    Board,
    BySide,
    Card,
    Discard,
    Give,
    Holdings,
    OrderUp,
    Seat,
    SeatView,
    Secrets,
    Swap,
    cards_after,
    discard_of,
    legal_actions,
    partner_of,
    seen_by,
)


class Position(NamedTuple):
    """A hand with all its cards known, in a form that is quick to play on from.

    It is lighter than a `Hand`: it needs little of the kitty, and trusts that actions are legal.
    """

    board: Board
    holdings: Holdings
    secrets: Secrets = ()
    top: tuple[Card, ...] = ()
    """The buried cards that a swap takes, or took."""

    @property
    def discard(self) -> Card | None:
        return discard_of(self.board.dealer, self.secrets)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        turn = self.board.turn
        return () if turn is None else legal_actions(self.board, self.holdings[turn])

    def view(self, score: BySide, hands_left: int | None = None) -> SeatView:
        """What the seat on turn sees."""
        board, turn = self.board, self.board.turn
        assert turn is not None
        secrets = seen_by(turn, self.secrets)
        return SeatView(turn, self.holdings[turn], board, secrets, score, hands_left)

    def after(self, action: Action) -> Position:
        board, holdings, secrets, top = self
        board, holdings, secrets = cards_after(board, holdings, secrets, action, top)
        if type(action) in _GAINING:
            # With the new cards sorted in, the same cards make the same view, which is remembered.
            holdings = tuple([tuple(sorted(cards)) for cards in holdings])
        return Position(board, holdings, secrets, top)

    def held_before(self, seat: Seat, played: tuple[Card, ...], secrets: int) -> list[Card]:
        """A seat's cards before it `played` some, when only so many `secrets` had been made."""
        cards = [*self.holdings[seat], *played]
        for mover, action, _ in reversed(self.secrets[secrets:]):
            if isinstance(action, Give) and mover == partner_of(seat):
                cards.remove(action.card)
            elif isinstance(action, Discard | Give) and mover == seat:
                cards.append(action.card)
            elif isinstance(action, Swap) and mover == seat:
                cards = [card for card in cards if card not in self.top] + [*action.cards]
        return cards


_GAINING = (OrderUp, Swap, Give)
