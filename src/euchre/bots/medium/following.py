"""Which card to play to a trick that has been led."""

from euchre.bots.medium.reading import Reading
from euchre.rules import Card, Trick, beats


def choose_follow(hand: Reading, trick: Trick) -> Card:
    following = hand.held[trick.led]
    winners = [c for c in following or hand.cards if beats(c, trick.winning_card, hand.trump)]
    spare = following[0] if following else _throw_off(hand)
    if not winners:
        return spare
    if all(seat in trick.seats for seat in hand.opponents):
        return spare if trick.winner == hand.partner else winners[0]
    if trick.winner == hand.partner:
        if hand.is_boss(trick.winning_card):
            return spare
        if following:
            return winners[-1] if hand.is_boss(winners[-1]) else spare
        return spare if hand.suit_of[trick.winning_card] is hand.trump else winners[0]
    if following:
        return max(hand.cheapest_equal(winners[-1]), winners[0], key=hand.strength.__getitem__)
    return winners[0]


def _throw_off(hand: Reading) -> Card:
    def worth(card: Card) -> tuple[bool, bool]:
        makes_void = bool(hand.trumps) and len(hand.held[card.suit]) == 1
        return hand.is_boss(card), not makes_void

    return min(hand.side_cards, key=worth) if hand.side_cards else hand.trumps[0]
