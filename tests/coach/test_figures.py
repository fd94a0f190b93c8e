from itertools import product

import pytest

from euchre.coach.figures import figures, shares_of


@pytest.mark.parametrize(
    ("costs", "shown"),
    [
        ([(0, 0), (0.316, 0.17)], ["", "0.3 ± 0.2"]),
        ([(0, 0), (0.316, 0.05)], ["", "0.32 ± 0.05"]),
        ([(0, 0), (0, 0), (0.14, 0.02), (0.149, 0.06)], ["", "", "0.1 ± 0.1", "0.1 ± 0.1"]),
        ([(0, 0), (-0.01, 0.031)], ["", "0.00 ± 0.04"]),
    ],
)
def test_a_figure_has_only_the_digits_that_are_known(costs, shown):
    assert figures(costs) == shown


@pytest.mark.parametrize("edge", [0.1, 0.25, 0.5])
def test_a_worse_grade_never_shows_a_smaller_cost_whatever_their_errors(edge):
    def read(cost, error):
        return float(figures([(cost, error)])[0].split()[0])

    for below, errors in product(range(1, 100), product([0.02, 0.2], repeat=2)):
        assert read(edge - below / 1000, errors[0]) <= read(edge, errors[1])


def test_rounded_shares_add_up():
    assert shares_of(20, [20 / 3] * 3) == [7, 7, 6]
    assert shares_of(20, [0.4, 9.0, 10.6]) == [0, 9, 11]
