"""The easy bot: a beginner who knows the bowers and likes tricks, but counts and plans nothing."""

from random import Random

from euchre.rules import (
    DISCARD_OF,
    GIVE_OF,
    JOKER,
    PASS,
    PLAY_OF,
    TRUMPLESS,
    Action,
    Call,
    Card,
    Defend,
    OrderUp,
    Phase,
    Rank,
    SeatView,
    Suit,
    Swap,
    Trump,
    partner_of,
    ranking_under,
)

FORGETS_PARTNER = 0.2
"""How often it takes a trick that its partner was winning."""


def easy(view: SeatView, rng: Random) -> Action:
    contract = view.board.contract
    if contract is None:
        return _swap(view) or _bid(view)
    strength = contract.ranking.strength
    low_to_high = sorted(view.cards, key=lambda card: (strength[card], card))
    if view.board.phase is Phase.DISCARD:
        return DISCARD_OF[low_to_high[0]]
    if view.board.phase is Phase.GIVE:
        return GIVE_OF[low_to_high[-1]]
    if view.board.phase is Phase.DEFEND:
        trumps, bowers = _trumps_and_bowers(view.cards, contract.trump)
        return Defend(alone=trumps >= 3 and bowers >= 2)
    legal = view.legal_actions
    return PLAY_OF[_card(view, [card for card in low_to_high if PLAY_OF[card] in legal], rng)]


def _swap(view: SeatView) -> Swap | None:
    """Gives up any three cards that would not be trumps."""
    swaps = [action for action in view.legal_actions if isinstance(action, Swap)]
    trump = view.board.upcard.suit
    return next((swap for swap in swaps if all(c.suit is not trump for c in swap.cards)), None)


def _bid(view: SeatView) -> Action:
    """Wants three trumps with a bower, or four without; goes alone only with both bowers too."""
    board, legal = view.board, view.legal_actions
    if board.turned_down:
        if Call(TRUMPLESS) in legal and sum(card.rank is Rank.ACE for card in view.cards) >= 3:
            return Call(TRUMPLESS)
        suits = [suit for suit in Suit if Call(suit) in legal]
        if not suits:
            return PASS
        suit = max(suits, key=lambda suit: sum(_trumps_and_bowers(view.cards, suit)))
        trumps, bowers = _trumps_and_bowers(view.cards, suit)
        together: Action = Call(suit)
        alone: Action = Call(suit, alone=True)
    else:
        cards = (*view.cards, board.upcard) if view.seat == board.dealer else view.cards
        trumps, bowers = _trumps_and_bowers(cards, board.upcard.suit)
        together, alone = OrderUp(), OrderUp(alone=True)
    if trumps >= 4 and bowers >= 2 and alone in legal:
        return alone
    if PASS not in legal or (trumps >= 3 and trumps + bowers >= 4 and together in legal):
        return together
    return PASS


def _trumps_and_bowers(cards: tuple[Card, ...], suit: Trump) -> tuple[int, int]:
    trumps = ranking_under(suit).of_suit(cards, suit)
    return len(trumps), sum(card.rank is Rank.JACK or card == JOKER for card in trumps)


def _card(view: SeatView, low_to_high: list[Card], rng: Random) -> Card:
    """Leads its best card, and takes a trick with its best card when it can."""
    trick, contract = view.board.trick, view.board.contract
    assert contract is not None
    if trick is None:
        return low_to_high[-1]
    if trick.winner == partner_of(view.seat) and rng.random() >= FORGETS_PARTNER:
        return low_to_high[0]
    winners = [card for card in low_to_high if contract.ranking.beats(card, trick.winning_card)]
    if not winners:
        return low_to_high[0]
    following_suit = contract.ranking.suit_of[winners[0]] is trick.led
    return winners[-1] if following_suit else winners[0]
