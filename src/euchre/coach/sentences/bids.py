"""Sentences on bids and discards."""

from euchre.coach.sentences.prospects import may_trump_later
from euchre.coach.words import card_name, holding, of_suit, one_of
from euchre.rules import (
    SUITS,
    Call,
    Card,
    Discard,
    OrderUp,
    Pass,
    SeatView,
    Suit,
    partner_of,
    ranking_under,
)

_NAMING_A_SUIT = {OrderUp(), OrderUp(alone=True), *map(Call, SUITS)}


def explain_bid(view: SeatView, bid: Pass | OrderUp | Call) -> str:
    board = view.board
    if isinstance(bid, Call):
        held = f"you hold {holding(view.cards, bid.suit)}"
        advice = "go alone" if bid.alone else "call it"
        if board.dealer_is_stuck:
            return f"You are stuck, and in {bid.suit.word} {held}, so {advice}."
        is_next = ", the colour that was turned down," if bid.suit is board.upcard.suit.next else ""
        return f"In {bid.suit.word}{is_next} {held}, so {advice}."
    if isinstance(bid, Pass) and _NAMING_A_SUIT.isdisjoint(view.legal_actions):
        return "You hold no card of a suit that you could make trump, so pass."
    if board.turned_down:
        return _second_pass(view)
    trump, alone = board.upcard.suit, isinstance(bid, OrderUp) and bid.alone
    if view.seat == board.dealer:
        advice = "go alone" if alone else "pick it up"
        advice = advice if isinstance(bid, OrderUp) else "turn it down"
        held = holding((*view.cards, board.upcard), trump)
        forced = "You must take the joker. " if board.upcard_is_forced else ""
        return f"{forced}Counting the upcard, you have {held}, so {advice}."
    held = f"In {trump.word} you hold {holding(view.cards, trump)}"
    if alone:
        return f"{held}, so go alone."
    partner_deals = view.seat == partner_of(board.dealer)
    upcard = card_name(board.upcard, trump)
    gift = f"{'your partner' if partner_deals else 'the other side'} would get the {upcard}"
    if isinstance(bid, OrderUp):
        if partner_deals:
            return f"{held}, and {gift}, so order it up."
        return f"{held}, so order it up, though {gift}."
    return f"{held}, so pass." if partner_deals else f"{held}, and {gift}, so pass."


def explain_discard(view: SeatView, card: Card) -> str:
    assert view.board.contract is not None
    trump, ranking = view.board.contract.trump, view.board.contract.ranking
    suit, name, strength = ranking.suit_of[card], card_name(card, trump), ranking.strength
    kept = [held for held in view.cards if held != card]
    makes_void = suit is not trump and not of_suit(kept, suit, trump)
    if makes_void and may_trump_later(view, Discard(card), suit):
        return f"Discard your only {one_of(suit, trump)}, for a chance to trump {suit.word}."
    if all(strength[card] <= strength[held] for held in kept):
        return f"You hold nothing lower than the {name}, so let it go."
    return f"Without the {name} you still hold {holding(kept, trump)}."


def _second_pass(view: SeatView) -> str:
    suits = [suit for suit in SUITS if Call(suit) in view.legal_actions]

    def promise(suit: Suit) -> tuple[int, int]:
        trumps = of_suit(view.cards, suit, suit)
        return len(trumps), sum(ranking_under(suit).strength[card] for card in trumps)

    suit = max(suits, key=promise)
    held = holding(view.cards, suit)
    return f"No suit you may name is longer than {suit.word}, where you hold {held}, so pass."
