"""Corrections to the first medium bot's costliest habits, which `benchmarks.mistakes` lists.

Each takes the move that it would have made, and gives a better one, or None to let it stand.
"""

from euchre.bots.medium.bidding import (
    NOTHING_TO_LOSE,
    gives_away_a_trick,
    make_trump,
    may_go_alone,
    spare_for_a_loner,
    strength_of,
    suits_besides,
)
from euchre.bots.medium.counting import CountedHand
from euchre.bots.medium.leading import side_lead
from euchre.bots.medium.point_count import FOR_THREE_TRICKS
from euchre.rules import (
    PASS,
    PLAY_OF,
    SUITS,
    Action,
    Call,
    Card,
    OrderUp,
    Pass,
    Play,
    SeatView,
    Suit,
    Trick,
    left_of,
)

_ASSISTS, _DEALER, _FIRST_CALL = 1, 3, 4
"""Turns to bid, by the number of passes before them."""

_SHORT_WITH_A_GIFT = 20
"""With partner's best, a hand this far short of a loner still does better alone."""
_TO_TAKE_UNASSISTED = 2
_TO_ASSIST_WITH_A_JOKER = 10
_TO_ORDER = {_ASSISTS: (21, (3, 1, 3)), _DEALER: (19, (4, 3, 2))}
"""The points needed, and the tenths taken off of the hand's count in each other suit: next, then
the weaker and the stronger of the rest."""


def mended(view: SeatView, move: Action) -> Action:
    board = view.board
    if isinstance(move, Pass | OrderUp | Call):
        return _bid(view, move) or move
    if not (isinstance(move, Play) and board.contract and isinstance(board.trump, Suit)):
        return move
    if len(view.legal_actions) == 1 or board.points_are_certain:
        return move
    hand = CountedHand(view, board.contract)
    card = _follow(hand, board.trick, move.card) if board.trick else _lead(hand, move.card)
    return PLAY_OF[card] if card else move


def _lead(hand: CountedHand, card: Card) -> Card | None:
    if not hand.side_cards or hand.tricks_lost == 2:
        return None
    if card not in hand.trumps and hand.trumps and _should_draw_trump(hand):
        return hand.trumps[-1]
    if card in hand.trumps and not _wastes_a_trump(hand):
        return None
    return _against_a_loner(hand) if hand.defending and hand.contract.alone else side_lead(hand)


def _should_draw_trump(hand: CountedHand) -> bool:
    """Whether a loner should lead its last trump, which at most one of many can beat."""
    above, out = hand.higher_unseen(hand.trumps[-1]), len(hand.unseen[hand.trump])
    return hand.is_loner and above <= 1 and out >= 3 and len(hand.cards) >= 3


def _wastes_a_trump(hand: CountedHand) -> bool:
    """Whether a trump that it would lead is better kept."""
    above, out = hand.higher_unseen(hand.trumps[-1]), len(hand.unseen[hand.trump])
    if hand.is_loner:
        return False
    if hand.is_maker:
        # Two trumps cannot draw four, and there is no winner to protect.
        is_short = len(hand.trumps) <= 2 and not hand.is_boss(hand.trumps[0])
        return is_short and out >= 4 and not hand.side_winners
    if hand.defending:
        maker_plays_last = hand.contract.maker == left_of(hand.partner)
        is_early = not (hand.tricks_lost or hand.tricks_won) and out >= 4
        return is_early and (maker_plays_last or hand.contract.alone)
    # A maker's partner can still trump with its last small one.
    return len(hand.trumps) == 1 and above >= 2 and hand.tricks_won > 0


def _against_a_loner(hand: CountedHand) -> Card:
    """Keeps its only winning suit for the loner's last card. With two, it leads one."""
    winning = {card.suit for card in hand.side_winners}
    others = [card for card in hand.side_cards if card.suit not in winning]
    if len(winning) == 1 and others and not hand.tricks_won:
        return min(others, key=lambda card: len(hand.held[card.suit]))
    return side_lead(hand)


def _follow(hand: CountedHand, trick: Trick, card: Card) -> Card | None:
    if len(trick.cards) > 1 or card not in hand.trumps:
        return None
    if trick.led is not hand.trump:
        # A loner with trumps to spare must not be overtrumped on its smallest.
        is_at_risk = hand.is_loner and len(hand.opponents) > 1
        return hand.trumps[1] if is_at_risk and len(hand.trumps) >= 4 else None
    # Second hand plays low to a trump lead, unless it is sure to win.
    partner_plays_last = hand.defending and not hand.contract.alone
    return hand.trumps[0] if partner_plays_last and not hand.is_boss(hand.trumps[-1]) else None


def _bid(view: SeatView, bid: Pass | OrderUp | Call) -> Action | None:
    board, options, turn = view.board, view.board.options, view.board.turns_passed
    suit = board.upcard.suit
    gets_a_gift = options.partners_best and turn in (_DEALER, _FIRST_CALL)
    if gets_a_gift and (loner := _loner_with_a_gift(view, bid)):
        return loner
    if turn not in _TO_ORDER or PASS not in view.legal_actions or _is_alone(bid):
        return None
    if options.canadian_loner:
        # The dealer's partner may have passed a good hand, rather than go alone.
        orders = turn == _DEALER and (bid != PASS or _edge(view, suit) >= _TO_TAKE_UNASSISTED)
    elif options.joker and turn == _ASSISTS:
        # The joker is as good in any other suit, and on defence.
        orders = _edge(view, suit) >= _TO_ASSIST_WITH_A_JOKER
    elif options.stick_the_dealer and not (options.joker or options.partners_best):
        orders = _is_better_than_waiting(view, suit)
    else:
        return None
    return make_trump(view, suit) if orders else PASS


def _is_alone(bid: Pass | OrderUp | Call) -> bool:
    return not isinstance(bid, Pass) and bid.alone


def _is_better_than_waiting(view: SeatView, trump: Suit) -> bool:
    """Whether to order it up. A hand that is good in every suit can wait, and one that is good in
    no other cannot."""
    needed, tenths = _TO_ORDER[view.board.turns_passed]
    counts = {suit: FOR_THREE_TRICKS.of(view.cards, suit) for suit in suits_besides(view, trump)}
    in_order = [counts.pop(trump.next), *sorted(counts.values())]
    elsewhere = sum(share * count for share, count in zip(tenths, in_order, strict=True)) // 10
    _, they_need = view.points_needed
    return strength_of(view, trump) - elsewhere + NOTHING_TO_LOSE * (they_need == 1) >= needed


def _edge(view: SeatView, trump: Suit) -> int:
    """The point count in a suit, less most of what the hand is worth in its best other one."""
    options = view.board.options
    others = [FOR_THREE_TRICKS.of(view.cards, suit, options) for suit in suits_besides(view, trump)]
    return strength_of(view, trump) - max(others) * 4 // 5


def _loner_with_a_gift(view: SeatView, bid: Pass | OrderUp | Call) -> Action | None:
    loners: dict[Suit, Action] = {view.board.upcard.suit: OrderUp(alone=True)}
    if view.board.turned_down:
        loners = {suit: Call(suit, alone=True) for suit in SUITS}
    suits = [suit for suit, loner in loners.items() if loner in view.legal_actions]
    if _is_alone(bid) or not suits or not may_go_alone(view) or gives_away_a_trick(view):
        return None
    suit = max(suits, key=lambda one: spare_for_a_loner(view, one))
    return loners[suit] if spare_for_a_loner(view, suit) >= -_SHORT_WITH_A_GIFT else None
