"""Hands played one after another until a side reaches the target."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from euchre.rules.actions import Action
from euchre.rules.deal import Deal
from euchre.rules.errors import IllegalActionError, Reason
from euchre.rules.hand import Hand
from euchre.rules.options import Options
from euchre.rules.seats import SEATS, BySide, Seat, Side, left_of
from euchre.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Game:
    hand: Hand
    """The hand being played, or the one that has just ended."""
    earlier_hands: tuple[Hand, ...] = ()
    score_before_hand: BySide = (0, 0)

    @classmethod
    def start(cls, cards: Deal | Random, options: Options | None = None) -> Game:
        """A game from a set deal, or from a shuffle and a random first dealer."""
        deal = cards if isinstance(cards, Deal) else Deal.shuffled(cards.choice(SEATS), cards)
        return cls(Hand.start(deal, options))

    @property
    def options(self) -> Options:
        return self.hand.board.options

    @property
    def hands(self) -> tuple[Hand, ...]:
        return (*self.earlier_hands, self.hand)

    @property
    def score(self) -> BySide:
        first, second = self.score_before_hand
        result = self.hand.result
        return (first + result.points[0], second + result.points[1]) if result else (first, second)

    @property
    def winner(self) -> Side | None:
        """0 for seats 0 and 2, 1 for seats 1 and 3, or None while the game goes on."""
        score = self.score
        return score.index(max(score)) if max(score) >= self.options.target else None

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None between hands and after the game."""
        return self.hand.turn

    @property
    def next_dealer(self) -> Seat:
        return left_of(self.hand.deal.dealer)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return self.hand.legal_actions

    def view(self, seat: Seat) -> SeatView:
        return self.hand.view(seat, self.score_before_hand)

    def play(self, action: Action | str) -> Game:
        """The game after the seat on turn acts. Raises `ParseError` or `IllegalActionError`."""
        return Game(self.hand.play(action), self.earlier_hands, self.score_before_hand)

    def deal(self, cards: Deal | Random) -> Game:
        """The game with its next hand dealt, from a set deal or a shuffle."""
        if self.turn is not None:
            raise IllegalActionError(Reason.HAND_NOT_OVER, "this hand is still being played")
        if self.winner is not None:
            raise IllegalActionError(Reason.GAME_OVER, "the game is over")
        deal = cards if isinstance(cards, Deal) else Deal.shuffled(self.next_dealer, cards)
        if deal.dealer != self.next_dealer:
            raise IllegalActionError(Reason.WRONG_DEALER, f"seat {self.next_dealer} deals next")
        return Game(Hand.start(deal, self.options), self.hands, self.score)
