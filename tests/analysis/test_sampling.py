from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from euchre.analysis.deals import ImpossiblePositionError, PossibleDeals
from euchre.analysis.rollouts import Players
from euchre.analysis.sampling import weighted_deals
from euchre.rules import (
    DECK,
    SEATS,
    Card,
    Deal,
    Discard,
    Hand,
    SeatView,
    Suit,
    ranking_under,
)
from tests.support.random_hands import played, random_positions
from tests.support.records import SET_DEAL


def sampled(view, count):
    deals = islice(weighted_deals(view, Players(view.score), Random(1)), count)
    return [(deal.position, deal.weight) for deal in deals]


def view_after(actions):
    hand = played(Hand.start(SET_DEAL), actions)
    return hand.view(hand.turn)


def replayed(real, position):
    """Deals the sampled cards and plays the real actions: the engine refuses any misfit."""
    board = real.board
    dealt = [[*position.holdings[s], *(c for by, c in board.plays if by == s)] for s in SEATS]
    if board.picked_up:
        dealt[board.dealer] += [position.discard] if position.discard else []
        dealt[board.dealer].remove(board.upcard)
    hand = Hand.start(Deal.of(board.dealer, map(" ".join, dealt), board.upcard), board.options)
    for _, action in real.history:
        hand = hand.play(Discard(position.discard) if isinstance(action, Discard) else action)
    return hand


def test_every_sampled_deal_could_have_led_to_what_the_seat_saw():
    for real, score in islice(random_positions(1, 40), 0, None, 17):
        view = real.view(real.turn, score)
        for position, weight in sampled(view, 2):
            again = replayed(real, position).view(view.seat, score)
            assert (again.board, again.discard) == (view.board, view.discard)
            assert set(again.cards) == set(view.cards) and 0 < weight <= 1


def test_possible_deals_are_equally_likely():
    hand = next(
        hand
        for hand, _ in random_positions(5, 99)
        if len(hand.board.plays) == 17
        and hand.discard
        and hand.turn != hand.board.dealer
        and hand.board.cards_held(hand.board.dealer)
        and 0 < len(hand.board.voids(hand.board.dealer)) < 3
    )
    deals, rng, counts = PossibleDeals(hand.view(hand.turn)), Random(1), Counter()
    for _ in range(4000):
        position, discards = deals.draw(rng)
        others = [position.holdings[seat] for seat in SEATS if seat != hand.board.dealer]
        counts[frozenset({*position.holdings[hand.board.dealer], *discards}), *others] += 1
    expected = 4000 / len(counts)
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) > 5 and chi_squared < len(counts) + 4 * (2 * len(counts)) ** 0.5


def test_the_kitty_and_the_discard_vary_and_the_dealer_nearly_always_keeps_the_upcard():
    view = view_after("pass, order, discard TD")
    deals = sampled(view, 150)
    buried = {card for p, _ in deals for card in view.unseen if card not in sum(p.holdings, ())}
    assert len(buried) >= len(view.unseen) - 2
    assert len({position.discard for position, _ in deals}) > 5
    assert fmean([Card("QH") in p.holdings[3] for p, _ in deals], [w for _, w in deals]) > 0.9


def trumps_held(actions, seat):
    deals = sampled(view_after(actions), 120)
    suit_of = ranking_under(Suit.HEARTS).suit_of
    counts = [sum(suit_of[c] is Suit.HEARTS for c in p.holdings[seat]) for p, _ in deals]
    return fmean(counts, [weight for _, weight in deals])


def test_a_caller_is_given_more_trumps_than_a_seat_that_passed():
    assert trumps_held("order", 0) > trumps_held("pass, pass, pass", 0) + 0.4


def test_a_history_that_no_deal_fits_is_refused():
    view = view_after("pass, order, discard TD")
    with pytest.raises(ImpossiblePositionError):
        PossibleDeals(SeatView(view.seat, DECK[:2], view.board))
