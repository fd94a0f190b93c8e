"""When to make trump, when to go alone, and what to discard."""

from euchre.rules import (
    PASS,
    STRENGTH_UNDER,
    SUIT_UNDER,
    SUITS,
    Bid,
    Call,
    Card,
    OrderUp,
    Rank,
    SeatView,
    Suit,
    left_bower,
    side_of,
)

TRUMP_POINTS = {"J": 30, "A": 20, "K": 17, "Q": 15, "T": 14, "9": 13}
LEFT_BOWER_POINTS = 24
TO_ORDER = (66, 58, 74, 56)
TO_CALL = (48, 54, 54, 50)
TO_GO_ALONE = 88


def choose_bid(view: SeatView) -> Bid:
    board, legal = view.board, view.legal_actions
    position = (view.seat - board.dealer - 1) % 4
    upcard, cards = board.upcard, view.cards
    if board.turned_down:
        suit = max((s for s in SUITS if s is not upcard.suit), key=lambda s: count(cards, s))
        points = lone_points = count(cards, suit)
        needed = TO_CALL[position]
        together: Bid = Call(suit)
        alone: Bid = Call(suit, alone=True)
    else:
        suit = upcard.suit
        if view.seat == board.dealer:
            discard = choose_discard((*cards, upcard), suit)
            cards = tuple(card for card in (*cards, upcard) if card != discard)
        points = lone_points = count(cards, suit)
        gift = TRUMP_POINTS[upcard.rank] // 2
        if side_of(view.seat) != side_of(board.dealer):
            points -= gift
            lone_points = 0 if upcard.rank is Rank.JACK else points
        elif view.seat != board.dealer:
            points += gift
        needed = TO_ORDER[position]
        together, alone = OrderUp(), OrderUp(alone=True)
    worth_it = view.points_needed[0] > 2 and lone_points >= TO_GO_ALONE
    if alone in legal and (worth_it or (together not in legal and lone_points >= 85)):
        return alone
    if together in legal and (points >= needed or board.dealer_is_stuck):
        return together
    return PASS


def count(cards: tuple[Card, ...], trump: Suit) -> int:
    suit_of = SUIT_UNDER[trump]
    points = trumps = 0
    for card in cards:
        if suit_of[card] is trump:
            trumps += 1
            points += LEFT_BOWER_POINTS if card == left_bower(trump) else TRUMP_POINTS[card.rank]
        elif card.rank is Rank.ACE:
            points += 9 if card.suit is trump.next else 12
        elif card.rank is Rank.KING:
            points += 3
    voids = 3 - len({suit_of[card] for card in cards} - {trump})
    return points + voids * min(trumps, 3) * 2


def choose_discard(cards: tuple[Card, ...], trump: Suit) -> Card:
    """Makes a void if it can do so without giving up an ace, or else drops the lowest card."""
    suit_of, strength = SUIT_UNDER[trump], STRENGTH_UNDER[trump]
    suits = [suit_of[card] for card in cards]

    def worth(card: Card) -> tuple[bool, bool, bool, int, Card]:
        suit = suit_of[card]
        return suit is trump, card.rank is Rank.ACE, suits.count(suit) > 1, strength[card], card

    return min(cards, key=worth)
