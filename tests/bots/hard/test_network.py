from random import Random

import pytest

from euchre.bots.hard.network import WEIGHT_SHIFT, Layer, Network


def plain_arithmetic(layers, on):
    values = [int(n in on) for n in range(len(layers[0].weights) // len(layers[0].biases))]
    for depth, layer in enumerate(layers):
        width = len(layer.biases)
        sums = [
            bias + sum(value * layer.weights[n * width + lane] for n, value in enumerate(values))
            for lane, bias in enumerate(layer.biases)
        ]
        values = [max(total, 0) >> (WEIGHT_SHIFT if depth else 0) for total in sums]
    return sums


def random_layer(rng, inputs, outputs, lane_bits):
    weights = [rng.randint(-1500, 1500) for _ in range(inputs * outputs)]
    return Layer(weights, [rng.randint(-1500, 1500) for _ in range(outputs)], lane_bits)


@pytest.mark.parametrize("lanes", [(16, 32, 32), (32, 64, 64), (16, 32, 64)])
def test_packed_integers_give_exactly_what_plain_arithmetic_gives(lanes):
    rng = Random(1)
    shapes = [(20, 13), (13, 7), (7, 5)]
    for _ in range(50):
        layers = [random_layer(rng, *shape, n) for shape, n in zip(shapes, lanes, strict=True)]
        on = rng.sample(range(20), rng.randrange(21))
        assert Network(layers)(on) == plain_arithmetic(layers, on)


def test_lanes_at_the_ends_of_their_range_leave_their_neighbours_alone():
    first = Layer([-32767, 32767, -1, 0], [-1, 0, 0, 0], 16)
    second = Layer([1, 1, -3, 3, 1, 1, 1, 1], [0, 0], 32)
    assert Network([first])([0]) == [-32768, 32767, -1, 0]
    assert Network([first, second])([0]) == [-98301, 98301]
