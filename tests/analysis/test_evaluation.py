"""These hold for any sound network: the right answers follow from the cards."""

from itertools import islice, product
from random import Random

import pytest

from euchre.analysis.equals import equal_actions
from euchre.analysis.evaluation import FULL, QUICK, Loss, Value, evaluate
from euchre.analysis.grades import Grade, accuracy, counted_share, grade_of
from euchre.analysis.position import Position
from euchre.analysis.solver import open_hand_points
from euchre.analysis.stakes import Stakes, chances_of, equivalent_lead
from euchre.analysis.sure_tricks import least_scores
from euchre.bots import hard
from euchre.rules import PASS, Deal, Hand, Options, OrderUp, Phase
from tests.support.random_hands import house_rule_positions, random_positions
from tests.support.records import SET_DEAL

TOP_TRUMPS = Deal.of(
    3, ["JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"], upcard="9H"
)


@pytest.mark.parametrize("depth", [QUICK, FULL])
def test_a_certain_loner_is_worth_four_points_and_two_more_than_a_march(depth):
    evaluation = evaluate(Hand.start(TOP_TRUMPS).view(0), depth)
    assert evaluation.best == OrderUp(alone=True)
    assert [evaluation.of(OrderUp(alone)).points for alone in (True, False)] == [4, 2]
    assert grade_of(evaluation.of(OrderUp())) is Grade.BLUNDER


def test_points_past_the_target_are_worth_nothing():
    view = Hand.start(TOP_TRUMPS).view(0, score=(8, 8))
    evaluation = evaluate(view)
    assert [evaluation.of(OrderUp(alone)).chances for alone in (True, False)] == [1, 1]
    assert not grade_of(evaluation.of(OrderUp())).flagged


def test_no_score_makes_a_hand_worth_more_than_eight_weighted_points():
    hand = Hand.start(SET_DEAL, Options(target=15))
    for score in product(range(15), repeat=2):
        stakes = Stakes(hand.view(1, score))
        assert 0 < (stakes.chances(4) - stakes.chances(-4)) / stakes.point < 8.01


def test_the_estimate_for_long_races_predicts_the_measured_chances_from_shorter_ones():
    def chances(*needs):
        return sum(chances_of(0, needs, dealer, Options()) for dealer in (0, 1)) / 2

    for ours in range(1, 16):
        whole, part = divmod(10 - equivalent_lead(ours, 15, 10), 1)
        estimate = (1 - part) * chances(int(whole), 10) + part * chances(int(whole) + 1, 10)
        assert abs(estimate - chances(ours, 15)) < 0.02
    for theirs in (16, 21, 100):
        row = [chances(ours, theirs) for ours in range(1, 101)]
        assert row == sorted(row, reverse=True) and abs(row[theirs - 1] - 0.5) < 0.005


def test_no_way_of_playing_on_scores_less_than_the_sure_tricks_promise():
    rng, kept = Random(1), 0
    for hand, _ in house_rule_positions(5, 150):
        view = hand.view(hand.turn)
        for action, least in least_scores(view, view.legal_actions).items():
            end = hand.play(action)
            while end.turn is not None:
                # The promise is that of a player who does not throw a high trump away.
                exchanging = end.board.phase is Phase.DISCARD and end.turn == view.seat
                choose = hard.choose(end.view(end.turn), rng) if exchanging else None
                end = end.play(choose or rng.choice(end.legal_actions))
            assert end.result.net(view.seat % 2) >= least
            kept += end.result.net(view.seat % 2) == least > 0
    assert kept > 50


def test_equal_cards_score_the_same_with_all_cards_showing():
    merged = 0
    for hand, _ in islice(random_positions(4, 30), 0, None, 2):
        if hand.board.contract:
            points = open_hand_points(Position(hand.board, hand.holdings))
            for group in equal_actions(hand.view(hand.turn)):
                assert len({points[action] for action in group}) == 1
                merged += len(group) > 1
    assert merged > 20


def losing(mean, standard_error):
    return Value(PASS, 0, 0, Loss(mean, standard_error, 0, 0, 50), {0: 1})


def test_totals_count_a_clear_loss_whole_a_doubtful_one_in_part_and_a_gain_not_at_all():
    shares = [counted_share(losing(0.15, error)) for error in (0.05, 0.25, 0.4)]
    assert 1 == shares[0] > shares[1] > shares[2] > counted_share(losing(-0.5, 0.1)) == 0


def test_a_loss_far_within_its_error_is_never_flagged():
    def grade(mean, standard_error):
        return grade_of(losing(mean, standard_error))

    assert grade(0, 0) is grade(0, 0.1) is Grade.BEST
    assert grade(0.3, 0.5) is grade(0.05, 0.01) is Grade.GOOD
    assert [grade(mean, 0.01) for mean in (0.1, 0.25, 0.5)] == ["inaccuracy", "mistake", "blunder"]


def test_accuracy_falls_with_the_average_loss():
    assert 100 == accuracy([0, 0]) > accuracy([0, 0.1]) > accuracy([0.1]) > accuracy([4]) > 0
