"""The part of a hand that everyone at the table has seen, and how each action advances it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from euchre.rules.actions import PASS, Action, Bid, Call, Discard, OrderUp, Pass, Play
from euchre.rules.cards import Card, Suit
from euchre.rules.deal import HAND_SIZE
from euchre.rules.options import LonerLead, Options
from euchre.rules.scoring import THROWN_IN, TRICKS, Contract, Result, score_hand
from euchre.rules.seats import BySide, Seat, left_of, side_of
from euchre.rules.trick import Trick
from euchre.rules.trump import SUIT_UNDER


class Phase(StrEnum):
    BIDDING = "bidding"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Board:
    """It holds no hidden card, so anyone may be given it."""

    options: Options
    dealer: Seat
    upcard: Card
    phase: Phase
    turn: Seat | None
    passes: int = 0
    contract: Contract | None = None
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick being played, once it has been led to."""

    @classmethod
    def start(cls, dealer: Seat, upcard: Card, options: Options) -> Board:
        return cls(options, dealer, upcard, Phase.BIDDING, left_of(dealer))

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def sitting_out(self) -> Seat | None:
        return self.contract.sitting_out if self.contract else None

    @property
    def turned_down(self) -> bool:
        """Whether the first round of bidding ended in four passes."""
        return self.passes >= 4

    @property
    def picked_up(self) -> bool:
        """Whether the dealer took the upcard."""
        return bool(self.contract) and not self.turned_down and self.sitting_out != self.dealer

    @property
    def dealer_is_stuck(self) -> bool:
        return self.passes == 7 and self.contract is None and self.options.stick_the_dealer

    @property
    def bids(self) -> tuple[tuple[Seat, Bid], ...]:
        passes = tuple(((self.dealer + 1 + n) % 4, PASS) for n in range(self.passes))
        if self.contract is None:
            return passes
        trump, alone = self.contract.trump, self.contract.alone
        bid = Call(trump, alone) if self.turned_down else OrderUp(alone)
        return (*passes, (self.contract.maker, bid))

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, then the one being played."""
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple([play for trick in self.all_tricks for play in trick])

    @property
    def tricks_won(self) -> BySide:
        second = sum([side_of(trick.winner) for trick in self.tricks])
        return len(self.tricks) - second, second

    @property
    def result(self) -> Result | None:
        if self.phase is not Phase.OVER:
            return None
        if self.contract is None:
            return THROWN_IN
        return score_hand(self.contract, self.tricks_won[side_of(self.contract.maker)])

    @property
    def points_are_certain(self) -> bool:
        """Whether the hand scores the same, whoever takes the tricks that are left."""
        if self.phase is not Phase.PLAY or self.contract is None or len(self.tricks) < 3:
            return False
        won = self.tricks_won[side_of(self.contract.maker)]
        at_most = won + TRICKS - len(self.tricks)
        return score_hand(self.contract, won) == score_hand(self.contract, at_most)

    def cards_held(self, seat: Seat) -> int:
        if self.phase is Phase.DISCARD and seat == self.dealer:
            return HAND_SIZE + 1
        if seat == self.sitting_out:
            return HAND_SIZE
        return HAND_SIZE - len(self.tricks) - bool(self.trick and seat in self.trick.seats)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits that a seat has failed to follow, and so cannot hold."""
        if self.contract is None:
            return frozenset()
        suit_of = SUIT_UNDER[self.contract.trump]
        return frozenset(
            trick.led
            for trick in self.all_tricks
            for player, card in trick
            if player == seat and suit_of[card] is not trick.led
        )

    def after(self, action: Action) -> Board:
        """The board once the seat on turn has acted. It trusts that the action is legal."""
        seat = self.turn
        assert seat is not None, "the hand is over"
        match action:
            case Play(card):
                return self._after_card(seat, card)
            case Pass():
                return self._after_pass(seat)
            case OrderUp(alone):
                return self._after_call(Contract(seat, self.upcard.suit, alone))
            case Call(suit, alone):
                return self._after_call(Contract(seat, suit, alone))
            case Discard():
                return self.after_discard()

    def after_discard(self) -> Board:
        """The board once the dealer has discarded, face down."""
        assert self.contract is not None
        return self._next(Phase.PLAY, self._first_leader(self.contract), self.contract)

    def _after_pass(self, seat: Seat) -> Board:
        phase, turn = (Phase.OVER, None) if self.passes == 7 else (Phase.BIDDING, left_of(seat))
        return Board(self.options, self.dealer, self.upcard, phase, turn, self.passes + 1)

    def _after_call(self, contract: Contract) -> Board:
        if self.turned_down or contract.sitting_out == self.dealer:
            return self._next(Phase.PLAY, self._first_leader(contract), contract)
        return self._next(Phase.DISCARD, self.dealer, contract)

    def _after_card(self, seat: Seat, card: Card) -> Board:
        contract = self.contract
        assert contract is not None
        if self.trick is None:
            trick = Trick.lead(seat, card, contract.trump)
        else:
            trick = self.trick.follow(seat, card, contract.trump)
        follower = _next_player(seat, contract)
        if follower != trick.seats[0]:
            return self._next(Phase.PLAY, follower, contract, self.tricks, trick)
        tricks = (*self.tricks, trick)
        if len(tricks) == TRICKS:
            return self._next(Phase.OVER, None, contract, tricks)
        return self._next(Phase.PLAY, trick.winner, contract, tricks)

    def _first_leader(self, contract: Contract) -> Seat:
        if contract.alone and self.options.loner_lead is LonerLead.LEFT_OF_LONER:
            return left_of(contract.maker)
        return _next_player(self.dealer, contract)

    def _next(
        self,
        phase: Phase,
        turn: Seat | None,
        contract: Contract,
        tricks: tuple[Trick, ...] = (),
        trick: Trick | None = None,
    ) -> Board:
        return Board(
            self.options,
            self.dealer,
            self.upcard,
            phase,
            turn,
            self.passes,
            contract,
            tricks,
            trick,
        )


def _next_player(seat: Seat, contract: Contract) -> Seat:
    seat = left_of(seat)
    return left_of(seat) if seat == contract.sitting_out else seat
