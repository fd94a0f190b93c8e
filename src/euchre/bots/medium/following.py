"""Which card to play to a trick that has been led."""

from euchre.bots.medium.counting import CountedHand
from euchre.rules import Card, Trick


def choose_follow(hand: CountedHand, trick: Trick) -> Card:
    following = hand.held[trick.led]
    winners = [c for c in following or hand.cards if hand.ranking.beats(c, trick.winning_card)]
    spare = following[0] if following else _throw_off(hand, trick)
    if not winners:
        return spare
    still_to_play = [seat for seat in hand.opponents if seat not in trick.seats]
    if trick.winner == hand.partner:
        return spare if not still_to_play else _help_partner(hand, trick, winners) or spare
    if not still_to_play:
        return winners[0]
    if not following:
        return spare if _leaves_it_to_partner(hand, trick) else _ruff(hand, trick, winners)
    # Over a trump lead by the maker, win cheaply and keep the high trump for later.
    if trick.led is hand.trump and trick.seats == (hand.contract.maker,):
        return winners[0]
    return _top(hand, winners)


def _help_partner(hand: CountedHand, trick: Trick, winners: list[Card]) -> Card | None:
    """In third seat, overtakes a partner's card only if that makes the trick safer."""
    threats = hand.higher_unseen(trick.winning_card)
    if hand.held[trick.led]:
        return _top(hand, winners) if hand.higher_unseen(winners[-1]) < threats else None
    return winners[0] if threats >= 2 else None


def _top(hand: CountedHand, winners: list[Card]) -> Card:
    """The cheapest of the cards that do as well as the best."""
    fewest = hand.higher_unseen(winners[-1])
    return next(card for card in winners if hand.higher_unseen(card) == fewest)


def _leaves_it_to_partner(hand: CountedHand, trick: Trick) -> bool:
    """Whether to hold back a trump.

    High trumps will take tricks anyway, and a partner who is yet to play may take this one.
    """
    return (
        hand.partner in hand.contract.players
        and hand.partner not in trick.seats
        and hand.tricks_lost < 2
        and hand.higher_unseen(hand.trumps[0]) <= 1
        and not hand.is_boss(trick.winning_card)
    )


def _ruff(hand: CountedHand, trick: Trick, trumps: list[Card]) -> Card:
    """Trumps low, or a step higher when the maker can afford to and fears an overruff."""
    if hand.is_maker and len(trumps) >= 3 and len(hand.unseen[trick.led]) <= 2:
        return trumps[1]
    return trumps[0]


def _throw_off(hand: CountedHand, trick: Trick) -> Card:
    """The card to throw away when it cannot follow suit.

    Keeps winners and the guard of a second-best card, and empties a suit to trump it later. Against
    a loner, a suit that the loner lacks goes first.
    """
    can_ruff_later = bool(hand.trumps) and trick.led is not hand.trump
    against_a_loner = hand.defending and hand.contract.alone

    def worth(card: Card) -> tuple[bool, bool, bool, bool]:
        suit = hand.held[card.suit]
        is_guard = len(suit) == 2 and hand.higher_unseen(suit[-1]) == 1
        is_idle = against_a_loner and not hand.may_hold(hand.contract.maker, card.suit)
        return not is_idle, hand.is_boss(card), not (can_ruff_later and len(suit) == 1), is_guard

    return min(hand.side_cards, key=worth) if hand.side_cards else hand.trumps[0]
