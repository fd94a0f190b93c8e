"""Which card to lead."""

from euchre.bots.medium.reading import Reading
from euchre.rules import Card


def choose_lead(hand: Reading) -> Card:
    if not hand.side_cards:
        return hand.trumps[-1] if hand.is_boss(hand.trumps[-1]) else hand.trumps[0]
    return _trump_lead(hand) or _side_lead(hand)


def _trump_lead(hand: Reading) -> Card | None:
    if not hand.trumps:
        return None
    low, high = hand.trumps[0], hand.trumps[-1]
    if not any(hand.may_hold(seat, hand.trump) for seat in hand.opponents):
        return high if hand.contract.alone and hand.is_maker else None
    if hand.is_boss(high) and all(map(hand.is_boss, hand.side_cards)):
        return high
    if hand.defending:
        return None
    first_round = hand.times_led(hand.trump) == 0
    if not hand.is_maker:
        return high if first_round else None
    if hand.is_boss(high) and (len(hand.trumps) >= 2 or hand.tricks_won >= 2):
        return high
    if first_round and len(hand.trumps) >= 3:
        return low
    return None


def _side_lead(hand: Reading) -> Card:
    if bosses := [card for card in hand.side_cards if hand.is_boss(card)]:
        return max(bosses, key=lambda card: len(hand.unseen[card.suit]))
    if hand.is_maker and hand.contract.alone:
        return hand.side_cards[-1]
    return min(hand.side_cards, key=lambda card: len(hand.held[card.suit]))
