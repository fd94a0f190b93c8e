"""The facts about one move, as its player can work them out.

Both an idea's condition and its sentence read these, so the two cannot disagree.
"""

from functools import cached_property

from euchre.coach.ideas import prospects
from euchre.coach.words import card_name, one_of
from euchre.rules import (
    JOKER,
    Action,
    Call,
    Card,
    Discard,
    OrderUp,
    Pass,
    Play,
    Rank,
    Seat,
    SeatView,
    Suit,
    Trick,
    left_of,
    partner_of,
    ranking_under,
    side_of,
)


class Facts:
    """A legal move, and the view of the seat that makes it. `facts_of` picks the subclass."""

    def __init__(self, view: SeatView, action: Action) -> None:
        self.view, self.board, self.action = view, view.board, action
        self.partner = partner_of(view.seat)


class BidFacts(Facts):
    """A pass or a call."""

    def __init__(self, view: SeatView, action: Action) -> None:
        super().__init__(view, action)
        board = view.board
        self.is_second_round = board.turned_down
        self.we_deal = side_of(view.seat) == side_of(board.dealer)
        self.partner_deals = self.partner == board.dealer
        self.sits_first = view.seat == left_of(board.dealer)
        self.takes_upcard = view.seat == board.dealer and not board.turned_down
        self.cards = (*view.cards, board.upcard) if self.takes_upcard else view.cards
        """With the upcard, for a dealer who would pick it up."""
        self.next_suit = board.upcard.suit.next
        named = {_suit_named(view, bid) for bid in view.legal_actions}
        self.suits_on_offer = [suit for suit in Suit if suit in named]

    def trumps_in(self, suit: Suit) -> list[Card]:
        return ranking_under(suit).of_suit(self.cards, suit)

    def bowers_in(self, suit: Suit) -> int:
        return sum(card.rank is Rank.JACK for card in self.trumps_in(suit))

    def top_trumps_in(self, suit: Suit) -> int:
        """Its bowers, and the joker."""
        return self.bowers_in(suit) + (JOKER in self.cards)


class Passing(BidFacts):
    """A pass by a seat that could have named a suit."""


class Naming(BidFacts):
    """A call that makes a suit trump."""

    def __init__(self, view: SeatView, action: OrderUp | Call, suit: Suit) -> None:
        super().__init__(view, action)
        self.suit, self.alone, self.trumps = suit, action.alone, self.trumps_in(suit)
        self.aces = sum(card.rank is Rank.ACE and card not in self.trumps for card in view.cards)
        self.is_next = suit is self.next_suit
        self.could_go_alone = any(
            isinstance(bid, OrderUp | Call) and bid.alone for bid in view.legal_actions
        )


class CardFacts(Facts):
    """A card that is discarded, or in the subclasses, played."""

    def __init__(self, view: SeatView, action: Play | Discard) -> None:
        super().__init__(view, action)
        contract, trick = view.board.contract, view.board.trick
        assert contract is not None
        self.card, self.ranking, self.maker = action.card, contract.ranking, contract.maker
        self.trump, self.suit = contract.trump, contract.ranking.suit_of[action.card]
        self.is_trump = self.ranking.is_trump(self.card)
        self.making = side_of(contract.maker) == side_of(view.seat)
        self.our_tricks = view.board.tricks_won[side_of(view.seat)]

        self.legal = [one.card for one in view.legal_actions if isinstance(one, Play | Discard)]
        self.kept = [card for card in view.cards if card != self.card]
        self.kept_of_suit = self.ranking.of_suit(self.kept, self.suit)
        self.keeps_trump = any(map(self.ranking.is_trump, self.kept))
        self.is_lowest_of_suit = not any(self.beats(self.card, one) for one in self.kept_of_suit)

        to_play = set(contract.players).difference([view.seat], trick.seats if trick else ())
        self.partner_is_to_play = self.partner in to_play
        self.opponents_to_play = to_play - {self.partner}
        self.partner_is_winning = trick is not None and trick.winner == self.partner
        self.winners = [one for one in self.legal if trick and self.beats(one, trick.winning_card)]
        """The legal cards that would beat all that has been played to the trick."""
        self.goes_ahead = self.card in self.winners
        self.is_thrown_away = isinstance(action, Discard) or bool(trick and not self.goes_ahead)

    def beats(self, card: Card, other: Card) -> bool:
        return self.ranking.beats(card, other)

    def strength(self, card: Card) -> int:
        return self.ranking.strength[card]

    def higher_unseen(self, card: Card) -> int:
        """How many unseen cards of its own suit are higher."""
        rivals = self.ranking.of_suit(self.view.unseen, self.ranking.suit_of[card])
        return sum(self.beats(rival, card) for rival in rivals)

    def is_top(self, card: Card) -> bool:
        return not self.higher_unseen(card)

    def threats_to(self, card: Card) -> int:
        """How many cards could beat it, that an opponent who has yet to play may hold."""
        return sum(self.beats(other, card) for other in self._opponents_may_hold)

    def is_safe(self, card: Card) -> bool:
        return not self.threats_to(card)

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        cards = self.ranking.of_suit(self.view.unseen, suit)
        return any(self.board.may_hold(seat, card) for card in cards)

    @property
    def opponents_may_hold_trump(self) -> bool:
        return any(map(self.ranking.is_trump, self._opponents_may_hold))

    def may_trump_its_suit_later(self) -> bool:
        return prospects.may_trump_later(self.view, self.action, self.suit)

    def may_win_later_with(self, *cards: Card) -> bool:
        return prospects.may_win_later(self.view, self.action, cards)

    def kept_trump_may_win(self) -> bool:
        return self.may_win_later_with(*filter(self.ranking.is_trump, self.kept))

    def unseen_in(self, suit: Suit) -> int:
        return len(self.ranking.of_suit(self.view.unseen, suit))

    @property
    def name(self) -> str:
        """Such as "nine of clubs" or "left bower"."""
        return self.name_of(self.card)

    def name_of(self, card: Card) -> str:
        return card_name(card, self.trump)

    @property
    def kind(self) -> str:
        """Such as "club" or "trump"."""
        return one_of(self.suit, self.trump)

    @cached_property
    def _opponents_may_hold(self) -> list[Card]:
        may_hold, seats = self.board.may_hold, self.opponents_to_play
        return [card for card in self.view.unseen if any(may_hold(seat, card) for seat in seats)]


class Lead(CardFacts):
    """The first card of a trick."""

    @property
    def opponents_may_follow(self) -> bool:
        seats = self.opponents_to_play
        there_are_enough = self.unseen_in(self.suit) >= len(seats)
        return there_are_enough and all(self.may_hold(seat, self.suit) for seat in seats)

    def partner_may_trump_it(self) -> bool:
        return prospects.may_trump_now(self.view, self.action, self.partner, self.suit)


class Follow(CardFacts):
    """A card played to a trick that has been led."""

    def __init__(self, view: SeatView, action: Play, trick: Trick) -> None:
        super().__init__(view, action)
        self.led, self.played, self.to_beat = trick.led, len(trick.cards), trick.winning_card
        self.trumps_in = self.goes_ahead and self.suit is not trick.led
        self.ducks = bool(self.winners) and not self.goes_ahead
        """Whether it stays under the trick, though another card would have gone ahead."""
        self.lowest_winner = min(self.winners, key=self.strength, default=None)
        self.highest_winner = max(self.winners, key=self.strength, default=None)

    def partner_may_win_it(self) -> bool:
        return prospects.may_win_now(self.view, self.action, self.partner)


def facts_of(view: SeatView, action: Action) -> Facts:
    """The facts about a legal move, of the most particular class that fits it."""
    match action:
        case Play():
            trick = view.board.trick
            return Follow(view, action, trick) if trick else Lead(view, action)
        case Discard():
            return CardFacts(view, action)
        case OrderUp() | Call():
            suit = _suit_named(view, action)
            return Naming(view, action, suit) if suit else BidFacts(view, action)
        case Pass() if any(_suit_named(view, bid) for bid in view.legal_actions):
            return Passing(view, action)
    return Facts(view, action)


def _suit_named(view: SeatView, action: Action) -> Suit | None:
    if isinstance(action, OrderUp):
        return view.board.upcard.suit
    return action.suit if isinstance(action, Call) and isinstance(action.suit, Suit) else None
