from itertools import product

import pytest

from euchre.bots.hard import winning_chance
from euchre.rules import Options
from tests.support.random_hands import EVERY_OPTIONS

NEEDS = range(1, 16)
TO_FIFTEEN = [options for options in EVERY_OPTIONS if options.target == 15]


@pytest.mark.parametrize("options", TO_FIFTEEN)
def test_a_point_for_us_never_hurts_and_the_two_sides_add_up_to_one(options):
    for us, them, we_deal in product(NEEDS, NEEDS, (True, False)):
        chance = winning_chance(us, them, we_deal, options)
        assert 0 < chance < 1
        assert chance + winning_chance(them, us, not we_deal, options) == pytest.approx(1)
        assert winning_chance(us - 1, them, we_deal, options) > chance


def test_the_deal_is_worth_most_at_the_end_of_a_game():
    assert 0.5 < winning_chance(10, 10, True, Options()) < 0.55
    assert 0.62 < winning_chance(1, 1, True, Options()) < 0.75


def test_a_finished_game_is_certain_and_great_needs_count_as_fifteen():
    options = Options()
    for we_deal in (True, False):
        assert winning_chance(-2, 1, we_deal, options) == 1
        assert winning_chance(1, 0, we_deal, options) == 0
        assert winning_chance(40, 3, we_deal, options) == winning_chance(15, 3, we_deal, options)


def test_loners_help_the_side_that_is_far_behind():
    without = winning_chance(8, 1, True, Options(going_alone=False))
    assert winning_chance(8, 1, True, Options()) > without
