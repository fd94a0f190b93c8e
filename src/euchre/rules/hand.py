"""One deal, from the first bid to the last trick, with every card's place."""

from __future__ import annotations

from dataclasses import dataclass

from euchre.rules.actions import DISCARD_OF, PLAY_OF, Action, Discard, Play, parse_action
from euchre.rules.board import Board, Phase
from euchre.rules.cards import Card
from euchre.rules.deal import Deal
from euchre.rules.legality import check, legal_actions
from euchre.rules.options import Options
from euchre.rules.scoring import Result
from euchre.rules.seats import BySide, Seat
from euchre.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Hand:
    deal: Deal
    board: Board
    holdings: tuple[tuple[Card, ...], ...]
    """What each seat holds now."""
    discard: Card | None = None

    @classmethod
    def start(cls, deal: Deal, options: Options | None = None) -> Hand:
        return cls(deal, Board.start(deal.dealer, deal.upcard, options or Options()), deal.hands)

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None once the hand is over."""
        return self.board.turn

    @property
    def result(self) -> Result | None:
        return self.board.result

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        turn = self.board.turn
        return () if turn is None else legal_actions(self.board, self.holdings[turn])

    @property
    def history(self) -> tuple[tuple[Seat, Action], ...]:
        """Every action so far with its seat, the secret discard included."""
        discards = [(self.deal.dealer, DISCARD_OF[self.discard])] if self.discard else []
        plays = [(seat, PLAY_OF[card]) for seat, card in self.board.plays]
        return (*self.board.bids, *discards, *plays)

    def view(self, seat: Seat, score: BySide = (0, 0)) -> SeatView:
        discard = self.discard if seat == self.board.dealer else None
        return SeatView(seat, self.holdings[seat], self.board, discard, score)

    def play(self, action: Action | str) -> Hand:
        """The hand after the seat on turn acts. Raises `ParseError` or `IllegalActionError`."""
        if not isinstance(action, Action):
            action = parse_action(action)
        turn = self.board.turn
        check(self.board, () if turn is None else self.holdings[turn], action)
        assert turn is not None
        board, holdings = self.board.after(action), list(self.holdings)
        if isinstance(action, _GIVES_UP_A_CARD):
            holdings[turn] = tuple([card for card in holdings[turn] if card != action.card])
        elif board.phase is Phase.DISCARD:
            holdings[board.dealer] += (board.upcard,)
        discard = action.card if isinstance(action, Discard) else self.discard
        return Hand(self.deal, board, tuple(holdings), discard)


_GIVES_UP_A_CARD = (Play, Discard)
