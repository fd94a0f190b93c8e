import numpy as np
import pytest

from euchre.bots.hard.inputs import MAX_ACTIVE
from euchre.bots.hard.network import Network
from euchre.bots.hard.weights import Weights, shipped
from training.export import to_layers, to_player, to_weights, untrained
from training.simulator import WIDTHS


def filled(inputs, outputs, weight):
    return np.full((inputs, outputs), weight, np.int16), np.zeros(outputs, np.int32)


def test_the_shipped_lanes_are_wide_enough():
    player = to_player(shipped())
    checked = to_layers(player[: len(WIDTHS)]) + to_layers(player[len(WIDTHS) :])
    layers = (*shipped().bidding, *shipped().play)
    assert [layer.lane_bits for layer in layers] == [layer.lane_bits for layer in checked]


@pytest.mark.parametrize(("weight", "lane_bits"), [(455, 16), (456, 32), (-455, 16), (-456, 32)])
def test_a_lane_widens_as_soon_as_the_worst_case_needs_it(weight, lane_bits):
    [layer] = to_layers([filled(100, 2, weight)])
    assert layer.lane_bits == lane_bits
    assert Network([layer])(range(MAX_ACTIVE)) == [weight * MAX_ACTIVE] * 2


def test_a_network_that_could_overflow_the_widest_lane_is_refused():
    with pytest.raises(OverflowError, match="layer 4"):
        to_layers([filled(128, 128, 32767)] * 4)


def test_weights_of_another_shape_are_not_handed_to_the_simulator():
    with pytest.raises(ValueError, match="another shape"):
        to_player(Weights(shipped().play, shipped().bidding, []))


def test_an_untrained_player_has_the_shape_of_the_shipped_one_and_can_be_exported():
    player = untrained(np.random.default_rng(0))
    exported = to_player(to_weights(player, np.zeros((1, 2, 2))))
    for (weights, _), (again, _), (trained, _) in zip(
        player, exported, to_player(shipped()), strict=True
    ):
        assert weights.shape == trained.shape and weights.any() and (weights == again).all()
