"""The moves that house rules add: going under, no-trump, partner's best and defending alone."""

from collections.abc import Sequence
from dataclasses import replace

from euchre.bots.medium.bidding import choose_bid, may_go_alone, must_go_alone
from euchre.rules import (
    PASS,
    SUITS,
    TRICKS,
    TRUMPLESS,
    Call,
    Card,
    Contract,
    Defend,
    Rank,
    Ranking,
    SeatView,
    Swap,
    left_of,
    ranking_under,
    score_hand,
    side_of,
)


def choose_swap(view: SeatView) -> Swap | None:
    """The three cards to put under, if any.

    Any three cards are likely to beat three low ones, unless those are trumps to bid on.
    """
    swaps = [action for action in view.legal_actions if isinstance(action, Swap)]
    if not swaps:
        return None
    ranking = ranking_under(view.board.upcard.suit)
    swap = min(swaps, key=lambda one: sum(ranking.strength[card] for card in one.cards))
    return None if any(map(ranking.is_trump, swap.cards)) and choose_bid(view) != PASS else swap


def choose_no_trump(view: SeatView) -> Call | None:
    """A call of no-trump, if the hand is good enough.

    It takes three top cards, and either the lead or aces with which to win it.
    """
    if Call(TRUMPLESS) not in view.legal_actions:
        return None
    ranking = ranking_under(TRUMPLESS)
    runs = [_top_cards(view, ranking, ranking.of_suit(view.cards, suit)) for suit in SUITS]
    tricks, suits_stopped = sum(runs), sum(map(bool, runs))
    leads = view.seat == left_of(view.board.dealer)
    if tricks < 3 or not (leads or suits_stopped >= 2):
        return None
    sweeps = tricks == TRICKS and (leads or suits_stopped >= 3)
    alone = Call(TRUMPLESS, alone=True) in view.legal_actions and may_go_alone(view)
    return Call(TRUMPLESS, alone and (sweeps or must_go_alone(view)))


def choose_gift(cards: Sequence[Card], contract: Contract) -> Card:
    """The card to give a lone partner: its best trump, or else its highest card."""
    return max(cards, key=lambda card: (contract.ranking.strength[card], card))


def choose_defence(view: SeatView, contract: Contract) -> Defend:
    """Defends alone with three likely tricks, if that would bring points that its side needs."""
    side, options, ranking = side_of(view.seat), view.board.options, contract.ranking
    together, alone = (
        score_hand(one, 2, options).points[side]
        for one in (contract, replace(contract, lone_defender=view.seat))
    )
    trumps = ranking.of_suit(view.cards, contract.trump)
    aces = sum(card.rank is Rank.ACE and card not in trumps for card in view.cards)
    top = _top_cards(view, ranking, trumps)
    # Lower trumps win only once the loner's have been drawn, so two of them count as one.
    tricks = top + (len(trumps) - top) / 2 + aces * (0.4 if trumps else 0.75)
    return Defend(alone=tricks >= 2.75 and together < min(alone, view.points_needed[0]))


def _top_cards(view: SeatView, ranking: Ranking, of_a_suit: Sequence[Card]) -> int:
    """How many of these cards no unseen card of their suit can beat."""
    if not of_a_suit:
        return 0
    rivals = ranking.of_suit(view.unseen, ranking.suit_of[of_a_suit[0]])
    return sum(not any(ranking.beats(rival, card) for rival in rivals) for card in of_a_suit)
