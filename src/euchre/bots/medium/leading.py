"""Which card to lead."""

from euchre.bots.medium.counting import CountedHand
from euchre.rules import Card, Suit


def choose_lead(hand: CountedHand) -> Card:
    if hand.trumps and len(hand.cards) == 2 and hand.tricks_lost == 2:
        return hand.trumps[-1]  # Both tricks are needed, so it must win, and draws a trump too.
    if not hand.side_cards:
        high = hand.trumps[-1]
        return high if hand.is_loner or hand.is_boss(high) else hand.trumps[0]
    return (_trump_lead(hand) if hand.trumps else None) or side_lead(hand)


def _trump_lead(hand: CountedHand) -> Card | None:
    """The trump to lead, if any. Makers draw trump, and defenders only cash their winners."""
    high = hand.trumps[-1]
    if not any(hand.may_hold(seat, hand.trump) for seat in hand.opponents):
        # Running trump makes a loner's opponents throw cards away; a partner's it would waste.
        return high if hand.is_loner else None
    if hand.is_boss(high) and (hand.tricks_lost == 2 or hand.side_winners == hand.side_cards):
        return high
    if hand.is_maker:
        return _makers_trump_lead(hand)
    first_round = hand.times_led(hand.trump) == 0
    if hand.defending:
        backed = len(hand.trumps) >= 2 or not first_round
        return high if hand.is_boss(high) and hand.side_winners and backed else None
    return high if first_round else None


def _makers_trump_lead(hand: CountedHand) -> Card | None:
    length, high = len(hand.trumps), hand.trumps[-1]
    if hand.is_loner and hand.tricks_lost == 0:
        # A last trump that can be beaten is better kept, to get back in for the third trick.
        return None if length == 1 and hand.tricks_won < 3 and not hand.is_boss(high) else high
    if hand.is_boss(high):
        return high if length >= 2 or hand.tricks_won >= 2 or hand.side_winners else None
    if hand.times_led(hand.trump) > 0:
        return None
    # Without the top trump, force it out: with length, or with a side winner to protect.
    if length >= 3:
        return hand.trumps[1]
    return hand.trumps[0] if length == 2 and hand.side_winners else None


def side_lead(hand: CountedHand) -> Card:
    """Cashes the winner least likely to be trumped, or else leads low from a short suit."""
    if hand.side_winners:
        return max(reversed(hand.side_winners), key=lambda card: len(hand.unseen[card.suit]))
    if hand.is_loner:
        return hand.side_cards[-1]

    def drawbacks(card: Card) -> tuple[bool, bool, int]:
        suit, length = card.suit, len(hand.held[card.suit])
        if not isinstance(hand.trump, Suit):
            return False, False, -length  # With no trump to fear, a long suit wins in the end.
        if hand.defending:
            gives_a_ruff = any(hand.will_ruff(seat, suit) for seat in hand.opponents)
            return gives_a_ruff, suit is hand.trump.next, length
        return hand.times_led(suit) > 0, False, length

    return min(hand.side_cards, key=drawbacks)
