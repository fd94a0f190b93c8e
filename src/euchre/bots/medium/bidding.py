"""When to make trump, and when to go alone. The numbers were fitted to played-out hands."""

from euchre.bots.medium.point_count import FOR_FIVE_TRICKS, FOR_THREE_TRICKS, choose_discard
from euchre.rules import (
    JOKER,
    MARCH_POINTS,
    PASS,
    SUITS,
    USUAL,
    Bid,
    Call,
    Card,
    Options,
    OrderUp,
    Rank,
    SeatView,
    Suit,
    side_of,
)

# The points needed after each number of passes: two rounds, each from the dealer's left.
TO_CALL = (40, 35, 56, 40, 32, 21, 28, 12)
TO_GO_ALONE = (89, 96, 102, 95, 86, 92, 96, 93)

UPCARD_TO_OPPONENT: dict[Rank, int] = {
    Rank.JOKER: -12,
    Rank.JACK: -12,
    Rank.ACE: -3,
    Rank.KING: -3,
}
UPCARD_TO_PARTNER: dict[Rank, int] = {Rank.JOKER: 5, Rank.JACK: 5}
NEXT_SUIT = 14
"""A side that turns a suit down seldom holds its jacks, which are also the bowers of next."""
NOTHING_TO_LOSE = 13
"""With the opponents one point from the game, a euchre costs no more than their making trump."""

A_HIGHER_TRUMP = 7
"""With the joker in the deck, every hand needs this much more."""
A_GIFT = 24
"""What the best card of a partner's hand adds to a loner."""
SHORT_OF_A_LONER = 13
"""When the rules say alone or not at all, a hand this far short of a loner will do."""
A_POINT_AT_STAKE = 4
"""How much bolder a loner is for each point more to win, or less to lose, than usual."""


def choose_bid(view: SeatView) -> Bid:
    board, legal = view.board, view.legal_actions
    if not board.turned_down:
        suit = board.upcard.suit
    elif nameable := [suit for suit in SUITS if Call(suit) in legal]:
        suit = max(nameable, key=lambda suit: strength_of(view, suit))
    else:
        return PASS
    if PASS in legal and not _worth_calling(view, suit):
        return PASS
    return make_trump(view, suit)


def make_trump(view: SeatView, suit: Suit) -> Bid:
    """Names a suit, with a partner or alone. It passes if the rules forbid its choice."""
    legal = view.legal_actions
    together, alone = (
        Call(suit, alone) if view.board.turned_down else OrderUp(alone) for alone in (False, True)
    )
    if alone not in legal:
        return together if together in legal else PASS
    if together not in legal:
        return alone if spare_for_a_loner(view, suit) >= -SHORT_OF_A_LONER else PASS
    return alone if _worth_going_alone(view, suit) else together


def may_go_alone(view: SeatView) -> bool:
    """Whether a loner could be of use. It is not if a march would win the game anyway."""
    return view.points_needed[0] > MARCH_POINTS


def must_go_alone(view: SeatView) -> bool:
    """Whether this is a game's last hand, and only a lone march could save it."""
    behind = view.points_needed[0] - 1
    return view.hands_left == 1 and MARCH_POINTS < behind <= view.board.options.lone_march_points


def gives_away_a_trick(view: SeatView) -> bool:
    """Whether ordering would hand an opponent a trump that nothing of ours can beat."""
    upcard = view.board.upcard
    is_best = upcard == JOKER or (upcard.rank is Rank.JACK and JOKER not in view.cards)
    return is_best and not view.board.turned_down and not _on_dealers_side(view)


def _worth_calling(view: SeatView, trump: Suit) -> bool:
    """Whether the hand is strong enough.

    Strength in another suit is a reason to pass: it defends, or is called in round two.
    """
    passes = view.board.turns_passed
    others = suits_besides(view, trump)
    elsewhere = max(FOR_THREE_TRICKS.of(view.cards, suit, view.board.options) for suit in others)
    points = strength_of(view, trump) - elsewhere // (5 if passes in (1, 2, 3) else 2)
    points -= A_HIGHER_TRUMP * view.board.options.joker
    _, they_need = view.points_needed
    return points + (NOTHING_TO_LOSE if they_need == 1 else 0) >= TO_CALL[passes]


def _worth_going_alone(view: SeatView, trump: Suit) -> bool:
    if gives_away_a_trick(view) or not may_go_alone(view):
        return False
    return must_go_alone(view) or spare_for_a_loner(view, trump) >= 0


def spare_for_a_loner(view: SeatView, trump: Suit) -> int:
    """How far the hand's point count is above what going alone needs."""
    options = view.board.options
    points = FOR_FIVE_TRICKS.of(_cards_in_play(view), trump, options)
    return points + _boldness(options) - TO_GO_ALONE[view.board.turns_passed]


def _boldness(options: Options) -> int:
    """What the house rules add to a loner's hand."""
    to_win = options.lone_march_points - USUAL.lone_march_points
    to_lose = options.lone_euchre_points - USUAL.lone_euchre_points + options.defend_alone / 2
    cards = A_GIFT * options.partners_best - A_HIGHER_TRUMP * options.joker
    return round(cards + A_POINT_AT_STAKE * (2 * to_win - to_lose))


def strength_of(view: SeatView, trump: Suit) -> int:
    """The point count, with what the upcard does for each side."""
    board = view.board
    points = FOR_THREE_TRICKS.of(_cards_in_play(view), trump, board.options)
    if board.turned_down:
        if trump is not board.upcard.suit.next:
            return points
        return points - NEXT_SUIT if _on_dealers_side(view) else points + NEXT_SUIT
    if view.seat == board.dealer:
        return points
    gift = UPCARD_TO_PARTNER if _on_dealers_side(view) else UPCARD_TO_OPPONENT
    return points + gift.get(board.upcard.rank, 0)


def _cards_in_play(view: SeatView) -> tuple[Card, ...]:
    """The five cards that the seat would play with: for a dealer, after picking up."""
    board = view.board
    if board.turned_down or view.seat != board.dealer:
        return view.cards
    six = (*view.cards, board.upcard)
    discard = choose_discard(six, board.upcard.suit)
    return tuple([card for card in six if card != discard])


def suits_besides(view: SeatView, trump: Suit) -> list[Suit]:
    return [suit for suit in SUITS if suit is not trump and suit is not view.board.upcard.suit]


def _on_dealers_side(view: SeatView) -> bool:
    return side_of(view.seat) == side_of(view.board.dealer)
