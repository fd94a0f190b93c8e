"""A ReLU network in whole numbers, fast without numpy and identical on every machine.

Each input's row of weights is packed side by side into one big integer, a lane for each output,
so one Python multiplication or addition works on a whole row.
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import mul
from struct import Struct

ACTIVATION_SCALE = 256
"""An activation of 1.0, and a first-layer weight of 1.0."""
WEIGHT_SHIFT = 10
"""Weights after the first layer are scaled by two to this power."""
OUTPUT_SCALE = ACTIVATION_SCALE << WEIGHT_SHIFT

LANE_TYPES = {16: "h", 32: "i", 64: "q"}


@dataclass(frozen=True, slots=True)
class Layer:
    """One layer's weights and biases, as the weights file holds them."""

    weights: Sequence[int]
    """One row for each input, one after another."""
    biases: Sequence[int]
    lane_bits: int
    """The width of each output's lane, which is enough that no sum can overflow."""


class Network:
    """A stack of layers. Call it with the inputs that are on, to get its outputs."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = [
            _PackedLayer(layer, WEIGHT_SHIFT if depth else 0) for depth, layer in enumerate(layers)
        ]

    def __call__(self, inputs: Iterable[int]) -> Sequence[int]:
        """The outputs, in units of `1 / OUTPUT_SCALE`, given the inputs that are on."""
        layer, *later = self._layers
        sums = sum(map(layer.rows.__getitem__, inputs), layer.biases)
        for following in later:
            values = layer.activations(sums)
            products = map(mul, filter(None, values), compress(following.rows, values))
            layer, sums = following, sum(products, following.biases)
        return list(layer.unpack(sums ^ layer.top_bits))


class _PackedLayer:
    """A layer with each row of weights packed into one big integer."""

    def __init__(self, layer: Layer, shift: int) -> None:
        width = len(layer.biases)
        self._shift, self._top = shift, layer.lane_bits - 1
        self._type = LANE_TYPES[layer.lane_bits]
        self._lanes = Struct(f"={width}{self._type}")
        self.top_bits = sum(1 << lane * layer.lane_bits + self._top for lane in range(width))
        self.rows = [
            self._pack(layer.weights[start : start + width])
            for start in range(0, len(layer.weights), width)
        ]
        # With half its range added, no lane goes negative and borrows from its neighbour.
        self.biases = self._pack(layer.biases) + self.top_bits

    def _pack(self, values: Sequence[int]) -> int:
        unsigned = int.from_bytes(array(self._type, values), sys.byteorder)
        return (unsigned ^ self.top_bits) - self.top_bits

    def unpack(self, lanes: int) -> Sequence[int]:
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, sys.byteorder))

    def activations(self, sums: int) -> Sequence[int]:
        """ReLU and rescaling of all lanes at once: a lane keeps its top bit unless negative."""
        positive = sums & self.top_bits
        kept = (positive >> self._shift) - (positive >> self._top)
        return self.unpack(sums >> self._shift & kept)
