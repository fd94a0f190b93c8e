"""Turns a trained player into the weights file, proving that no lane can overflow."""

import numpy as np

from euchre.bots.hard import bidding, play
from euchre.bots.hard.inputs import MAX_ACTIVE
from euchre.bots.hard.network import ACTIVATION_SCALE, LANE_TYPES, WEIGHT_SHIFT, Layer
from euchre.bots.hard.weights import Weights
from training.simulator import WIDTHS, Array, Player


def to_weights(player: Player, chances: Array) -> Weights:
    first, second = player[: len(WIDTHS)], player[len(WIDTHS) :]
    return Weights(to_layers(first), to_layers(second), chances[:, 1:, 1:].ravel().tolist())


def to_player(weights: Weights) -> Player:
    """The reverse of `to_weights`, so that the simulator can play a weights file."""
    layers = (*weights.bidding, *weights.play)
    shape = [len(layer.biases) for layer in layers]
    inputs = [len(network[0].weights) // WIDTHS[0] for network in (weights.bidding, weights.play)]
    if shape != [*WIDTHS, *WIDTHS] or inputs != [bidding.INPUTS, play.INPUTS]:
        raise ValueError("they are for networks of another shape")
    return [
        (np.array(layer.weights, np.int16).reshape(-1, width), np.array(layer.biases, np.int32))
        for layer, width in zip(layers, shape, strict=True)
    ]


def untrained(rng: np.random.Generator) -> Player:
    """A player with random weights, each layer scaled to keep its activations the same size."""
    player = []
    for first in (bidding.INPUTS, play.INPUTS):
        spreads = [ACTIVATION_SCALE / MAX_ACTIVE**0.5]
        spreads += [(1 << WEIGHT_SHIFT) / inputs**0.5 for inputs in WIDTHS[:-1]]
        for inputs, outputs, spread in zip((first, *WIDTHS[:-1]), WIDTHS, spreads, strict=True):
            weights = rng.normal(0, spread, (inputs, outputs)).round().astype(np.int16)
            player.append((weights, np.zeros(outputs, np.int32)))
    return player


def to_layers(network: Player) -> list[Layer]:
    """A network's layers as the weights file holds them.

    Each layer gets the narrowest lanes that hold its sums, whichever inputs are on.
    """
    layers: list[Layer] = []
    largest_inputs: Array | None = None
    for weights, biases in network:
        # Python's own integers, so that the check cannot overflow either.
        rises, falls = np.maximum(weights, 0).astype(object), np.minimum(weights, 0).astype(object)
        if largest_inputs is None:
            highest = biases.astype(object) + np.sort(rises, axis=0)[-MAX_ACTIVE:].sum(axis=0)
            lowest = biases.astype(object) + np.sort(falls, axis=0)[:MAX_ACTIVE].sum(axis=0)
            largest_inputs = np.maximum(highest, 0)
        else:
            highest = biases.astype(object) + largest_inputs @ rises
            lowest = biases.astype(object) + largest_inputs @ falls
            largest_inputs = np.maximum(highest, 0) >> WEIGHT_SHIFT
        reach = max(highest.max(), -lowest.min())
        fitting = [bits for bits in LANE_TYPES if reach < 1 << bits - 1]
        if not fitting:
            raise OverflowError(f"layer {len(layers) + 1} could reach {reach}, past any lane")
        layers.append(Layer(weights.ravel().tolist(), biases.tolist(), min(fitting)))
    return layers
