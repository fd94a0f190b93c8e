"""Hands set up from the few cards that a test cares about."""

import pytest

from euchre.rules import DECK, SEATS, Deal, Hand, IllegalActionError, Options

NORTH, EAST, SOUTH, WEST = SEATS


def dealt(holdings=None, upcard="9H", dealer=SOUTH, **options):
    """`holdings` maps seats to some of their cards, as text. Other cards fill the gaps."""
    hands = [(holdings or {}).get(seat, "").split() for seat in SEATS]
    rest = [card for card in DECK if card != upcard and not any(card in hand for hand in hands)]
    for hand in hands:
        hand += [rest.pop() for _ in range(5 - len(hand))]
    return Hand.start(Deal.of(dealer, map(" ".join, hands), upcard), Options(**options))


def legal(hand):
    return {str(action) for action in hand.legal_actions}


def refusal(hand, action):
    with pytest.raises(IllegalActionError) as raised:
        hand.play(action)
    return raised.value


def played_out(hand):
    """The hand once every seat has taken its first legal action to the end."""
    while hand.turn is not None:
        hand = hand.play(hand.legal_actions[0])
    return hand
