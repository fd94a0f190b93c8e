"""Ideas about naming trump, and about passing."""

from collections.abc import Callable
from typing import NamedTuple

from euchre.coach.ideas.idea import Condition, Idea
from euchre.rules import (
    Action,
    Call,
    Card,
    OrderUp,
    Pass,
    Rank,
    SeatView,
    Suit,
    left_of,
    partner_of,
    ranking_under,
    side_of,
)
from euchre.rules.scoring import MARCH_POINTS


class _Naming(NamedTuple):
    """A seat that makes a suit trump."""

    view: SeatView
    suit: Suit
    alone: bool

    @property
    def trumps(self) -> list[Card]:
        return _trumps(self.view, self.suit)

    @property
    def aces(self) -> int:
        return sum(card.rank is Rank.ACE and card not in self.trumps for card in self.view.cards)

    @property
    def is_second_round(self) -> bool:
        return self.view.board.turned_down

    @property
    def is_next(self) -> bool:
        return self.suit is self.view.board.upcard.suit.next


def _trumps(view: SeatView, suit: Suit) -> list[Card]:
    """With the upcard, for a dealer who would pick it up."""
    board = view.board
    takes_upcard = view.seat == board.dealer and not board.turned_down
    return ranking_under(suit).of_suit([*view.cards, *[board.upcard] * takes_upcard], suit)


def _named(view: SeatView, action: Action) -> _Naming | None:
    if isinstance(action, OrderUp):
        return _Naming(view, view.board.upcard.suit, action.alone)
    if isinstance(action, Call) and isinstance(action.suit, Suit):
        return _Naming(view, action.suit, action.alone)
    return None


def _suits_on_offer(view: SeatView) -> set[Suit]:
    return {bid.suit for action in view.legal_actions if (bid := _named(view, action))}


def _naming(condition: Callable[[_Naming], bool]) -> Condition:
    return lambda view, action: (bid := _named(view, action)) is not None and condition(bid)


def _passing(condition: Callable[[SeatView], bool]) -> Condition:
    return lambda view, action: (
        isinstance(action, Pass) and bool(_suits_on_offer(view)) and condition(view)
    )


def _we_deal(view: SeatView) -> bool:
    return side_of(view.seat) == side_of(view.board.dealer)


def _sits_first(view: SeatView) -> bool:
    return view.seat == left_of(view.board.dealer)


def _bowers(view: SeatView, suit: Suit) -> int:
    return sum(card.rank is Rank.JACK for card in _trumps(view, suit))


def _is_a_donation(bid: _Naming) -> bool:
    view, options = bid.view, bid.view.board.options
    ours, theirs = view.points_needed
    only_a_loner_wins = MARCH_POINTS < theirs <= options.lone_march_points
    is_weak = len(bid.trumps) <= 2 and not _bowers(view, bid.suit)
    against_the_dealer = not (bid.is_second_round or bid.alone or _we_deal(view))
    return against_the_dealer and is_weak and only_a_loner_wins and ours < theirs


def _needs_no_help(bid: _Naming) -> bool:
    return bid.alone and len(bid.trumps) >= 2 and len(bid.trumps) + bid.aces >= 3


def _is_the_longest(bid: _Naming) -> bool:
    lengths = [len(_trumps(bid.view, suit)) for suit in _suits_on_offer(bid.view)]
    return bid.view.board.dealer_is_stuck and len(bid.trumps) == max(lengths)


def _can_stop_every_suit(view: SeatView) -> bool:
    return view.board.turned_down and all(_bowers(view, suit) for suit in _suits_on_offer(view))


def _is_too_thin(view: SeatView) -> bool:
    def is_thin(suit: Suit) -> bool:
        return len(_trumps(view, suit)) + _bowers(view, suit) <= 3

    return all(map(is_thin, _suits_on_offer(view)))


_CALLS = (
    Idea(
        "donation",
        "A donation",
        "Order it up on a weak hand, and risk a euchre, so that they cannot win with a loner.",
        "When you are nearly home and only a loner could beat you, a euchre is the cheaper loss: "
        "it leaves them short, and then the deal is yours. Do not donate if you hold a card that "
        "would stop the loner anyway.",
        _naming(_is_a_donation),
    ),
    Idea(
        "loner",
        "Going alone",
        "Go alone on a hand that needs no help: three tricks still score, and five score far more.",
        "Going alone gives up your partner’s cards, and nothing else. If you expect three tricks "
        "from your own trumps and aces, you risk little, so even a small chance of all five pays.",
        _naming(_needs_no_help),
    ),
    Idea(
        "next",
        "Next",
        "Call the colour that was turned down: the dealer’s side is unlikely to hold its bowers.",
        "Two suits of one colour share their bowers. A side that turns one down seldom holds a "
        "jack of that colour, so those jacks are more likely your partner’s or buried. From the "
        "first seat you can call next on less than you would need elsewhere.",
        _naming(lambda bid: bid.is_second_round and bid.is_next and not _we_deal(bid.view)),
    ),
    Idea(
        "crossing_the_river",
        "Crossing the river",
        "Call the other colour when that is where your own strength lies.",
        "A dealer who turns down one colour often holds the other, so calling it from the first "
        "seat runs into their strength. That is crossing the river. It is right when your hand "
        "is clearly better in that suit than in next.",
        _naming(
            lambda bid: (
                bid.is_second_round
                and _sits_first(bid.view)
                and len(bid.trumps) > len(_trumps(bid.view, bid.view.board.upcard.suit.next))
            )
        ),
    ),
    Idea(
        "reverse_next",
        "Reverse next",
        "Your partner turned down one colour, so expect their help in the other.",
        "This is next, seen from the dealer’s side. Your partner’s pass says that they lack the "
        "bowers of that colour. From the second seat, a suit of the other colour is the one in "
        "which they are most likely to help.",
        _naming(
            lambda bid: (
                bid.is_second_round
                and not bid.is_next
                and bid.view.seat == partner_of(bid.view.board.dealer)
            )
        ),
    ),
    Idea(
        "longest_suit",
        "Your longest suit",
        "When you are stuck, name the suit in which you hold the most trumps.",
        "A stuck dealer cannot wait for a good hand. Small trumps take tricks once a side suit "
        "has run out, so length counts for more than one high card. Count the left bower in.",
        _naming(_is_the_longest),
    ),
    Idea(
        "three_trumps",
        "Three trumps",
        "Three trumps or more are usually enough to name the suit.",
        "With three of the trumps you can outlast each opponent, and you need only three tricks "
        "between you and your partner. The dealer counts the upcard as one. Passing such a hand "
        "lets the other side choose a suit in which you have little.",
        _naming(lambda bid: len(bid.trumps) >= 3 and not bid.view.board.upcard_is_forced),
    ),
    Idea(
        "assisting",
        "Assisting the dealer",
        "Your partner gets the upcard, so two trumps in your hand make three for your side.",
        "When your partner deals, ordering it up gives them a trump and a discard, so you can "
        "order on less. Hold back on a thin hand if the upcard is the jack, since they will "
        "pick it up anyway, and may want to go alone.",
        _naming(
            lambda bid: (
                not (bid.is_second_round or bid.alone)
                and bid.view.seat == partner_of(bid.view.board.dealer)
                and len(bid.trumps) == 2
            )
        ),
    ),
    Idea(
        "the_score",
        "The score",
        "A loner’s extra points are no use to you at this score, so take your partner along.",
        "Points past the end of the game are worth nothing. When a march is enough to win, going "
        "alone can only cost you your partner’s help. Look at the score before every bid.",
        _naming(lambda bid: not bid.alone and bid.view.points_needed[0] <= MARCH_POINTS),
    ),
    Idea(
        "counting_on_partner",
        "Counting on your partner",
        "Name trump with your partner in the hand, and count on them for a trick.",
        "A partner takes about one trick in a hand. So two likely tricks of your own are enough "
        "to bid on, and a hand with a loser or two does better with help than alone.",
        _naming(lambda bid: not bid.alone and len(bid.trumps) >= 2),
    ),
)

_PASSES = (
    Idea(
        "minding_the_upcard",
        "Minding the upcard",
        "Ordering it up would hand the dealer a trump, so you need more than usual.",
        "The dealer takes the upcard and throws away their worst card. Order against them only "
        "with three tricks in sight. If they pick it up into your trumps you may euchre them, "
        "and if they turn it down you get another turn.",
        _passing(lambda view: not view.board.turned_down and not _we_deal(view)),
    ),
    Idea(
        "passing_to_defend",
        "Passing to defend",
        "You hold a bower in every suit that is left, so let somebody else name trump.",
        "A hand with jacks of both colours is good whatever trump is, and a euchre is worth more "
        "than making a point. With stick the dealer, somebody has to bid into you.",
        _passing(_can_stop_every_suit),
    ),
    Idea(
        "too_thin",
        "Too thin to call",
        "Pass when no suit that you could name gives you both length and high trumps.",
        "Making a bid earns one point, and a euchre costs two or more. Without two likely "
        "tricks of your own, you lose more by naming trump than by defending.",
        _passing(_is_too_thin),
    ),
)

IDEAS = (*_CALLS, *_PASSES)
