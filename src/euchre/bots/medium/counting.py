"""What a player who counts the cards knows about a hand in play."""

from collections.abc import Iterable

from euchre.rules import (
    SUITS,
    Card,
    Contract,
    Seat,
    SeatView,
    Suit,
    Trump,
    partner_of,
    side_of,
)


class CountedHand:
    """A seat's cards, and what it has counted of the rest. Lists run from low to high."""

    def __init__(self, view: SeatView, contract: Contract) -> None:
        self.board, self.contract = view.board, contract
        self.trump, self.ranking = contract.trump, contract.ranking
        self.suit_of, self.strength = self.ranking.suit_of, self.ranking.strength
        self.cards = sorted(view.cards, key=lambda card: (self.strength[card], card))
        self.held = self._by_suit(self.cards)
        self.unseen = self._by_suit(sorted(view.unseen, key=self.strength.__getitem__))
        self.trumps = self.held[self.trump]
        self.side_cards = [card for card in self.cards if card not in self.trumps]
        self.side_winners = [card for card in self.side_cards if self.is_boss(card)]
        self.partner = partner_of(view.seat)
        side = side_of(view.seat)
        self.opponents = [seat for seat in contract.players if side_of(seat) != side]
        self.is_maker = contract.maker == view.seat
        self.is_loner = self.is_maker and contract.alone
        self.defending = side_of(contract.maker) != side
        won = view.board.tricks_won
        self.tricks_won, self.tricks_lost = won[side], won[1 - side]

    def _by_suit(self, cards: Iterable[Card]) -> dict[Trump, list[Card]]:
        suits: dict[Trump, list[Card]] = {suit: [] for suit in (*SUITS, self.trump)}
        for card in cards:
            suits[self.suit_of[card]].append(card)
        return suits

    def higher_unseen(self, card: Card) -> int:
        """How many cards of its suit may still beat this one."""
        strength = self.strength
        return sum([strength[other] > strength[card] for other in self.unseen[self.suit_of[card]]])

    def is_boss(self, card: Card) -> bool:
        """Whether it is the best card left in its suit."""
        return self.higher_unseen(card) == 0

    def may_hold(self, seat: Seat, suit: Trump) -> bool:
        return bool(self.unseen[suit]) and suit not in self.board.voids(seat)

    def will_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is out of this suit, and may have a trump to play on it."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def times_led(self, suit: Trump) -> int:
        return sum([trick.led is suit for trick in self.board.tricks])
