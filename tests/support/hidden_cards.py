"""Moves cards that somebody cannot see, to show that nothing they are given depends on them."""

from euchre.rules import Deal, Discard, Hand, IllegalActionError


def replayed_with(hand, becomes):
    """The same hand with some cards exchanged, or None if its story could not have happened."""
    deal = Deal.from_cards(hand.deal.dealer, [becomes.get(card, card) for card in hand.deal.cards])
    other = Hand.start(deal, hand.board.options)
    try:
        for _, action in hand.history:
            if isinstance(action, Discard):
                action = Discard(becomes.get(action.card, action.card))
            other = other.play(action)
    except IllegalActionError:
        return None
    return other
