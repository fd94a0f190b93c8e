"""A value network as torch trains it, and its loss."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from euchre.analysis.questions import ROW
from euchre.bots.hard.inputs import MAX_ACTIVE
from euchre.bots.hard.network import ACTIVATION_SCALE, OUTPUT_SCALE, WEIGHT_SHIFT
from training.chances import NOTHING
from training.model import Model, SumOfRows
from training.simulator import MAX_CANDIDATES, Array, IntegerLayer

HIDDEN = (416, 176, 112)
GAPS_WEIGHT = 1.5
"""The actions of a lesson share a deal, so their differences are far less noisy than each is."""
SPREAD_WEIGHT = 0.05
_FRESH_SIZE = 0.4
_SHRINKING = (1, 0.6, 0.2)
"""The hard bot's activations grow from layer to layer. These factors bring each to about 1."""


class ValueModel(nn.Module):
    """One network, in floating point. It starts as one of the hard bot's, with more units.

    The last matrix has a further row of outputs, which is added to each of the first `rows`, so
    that a rare action starts from what is known of the position.
    """

    def __init__(self, hard: Sequence[IntegerLayer], inputs: int, outputs: int, rows: int) -> None:
        super().__init__()
        self._rows = rows
        known = [layer.detach() for layer in Model(hard).layers]
        sizes = pairwise((inputs, *HIDDEN))
        layers = []
        for depth, (old, (height, width)) in enumerate(zip(known, sizes, strict=False)):
            layer = (
                torch.randn(height + 1, width) * _FRESH_SIZE / (height / 4 if depth else 30) ** 0.5
            )
            layer[:, : old.shape[1]] = 0
            scale, before = _SHRINKING[depth], _SHRINKING[max(depth - 1, 0)]
            layer[: len(old) - 1, : old.shape[1]] = old[:-1] * scale / before
            layer[-1, : old.shape[1]] = old[-1] * scale
            layers.append(layer)
        self.layers = nn.ParameterList([*layers, torch.zeros(HIDDEN[-1] + 1, outputs + ROW)])

    def forward(self, questions: Array) -> Tensor:
        first, *later = self._matrices()
        on = np.arange(MAX_ACTIVE) < questions["active"][:, None]
        values: Tensor = SumOfRows.apply(first, questions["inputs"][on], questions["active"])
        for layer in later:
            values = torch.addmm(layer[-1], values.relu_(), layer[:-1])
        return values

    def _matrices(self) -> list[Tensor]:
        *hidden, last = self.layers
        shared = last[:, -ROW:].repeat(1, self._rows)
        padding = last.shape[1] - ROW - shared.shape[1]
        return [*hidden, last[:, :-ROW] + nn.functional.pad(shared, (0, padding))]

    def loss(self, lessons: Array) -> tuple[Tensor, Tensor]:
        """The whole loss, and the part of it that is the squared error of the actions' gaps."""
        questions = lessons["question"]
        outputs = self(questions)
        # From here on there is a column for each action of each lesson.
        lesson, action = np.nonzero(np.arange(MAX_CANDIDATES) < questions["choices"][:, None])
        choices, start = questions["choice"][lesson, action], lesson * outputs.shape[1]
        places = np.ascontiguousarray(choices["outputs"].T)
        net, column = np.nonzero(places >= 0)
        wanted = np.concatenate([start[column] + places[net, column], start + choices["spread"]])
        read = outputs.view(-1).index_select(0, _tensor(wanted))
        logits, spread = read.split([len(net), len(lesson)])
        result = lessons["results"][lesson, action] + NOTHING
        worths, owner, columns = lessons["worth"], _tensor(lesson), _tensor(column)

        odds = logits.clamp(-30, 30).exp()
        total = torch.zeros(len(lesson)).index_add(0, columns, odds)
        worth = odds * _tensor(worths[lesson[column], net])
        expected = torch.zeros(len(lesson)).index_add(0, columns, worth) / total
        happened = logits.index_select(0, _tensor(_in_order(column, net == result[column])))
        actions = _tensor(questions["choices"][lesson].astype(np.float32))

        def from_the_mean(values: Tensor) -> Tensor:
            sums = torch.zeros(len(lessons)).index_add(0, owner, values)
            return values - sums.index_select(0, owner) / actions

        misses = from_the_mean(expected - _tensor(worths[lesson, result])).square()
        surprise = (total.log() - happened) / actions.sqrt()
        # The spread is the logarithm of an action's mean squared miss.
        misfit = spread.clamp(max=5).exp() - misses.detach() * spread
        weights = _tensor(lessons["weight"][lesson])
        loss = surprise + GAPS_WEIGHT * misses + SPREAD_WEIGHT * misfit
        return loss @ weights, misses.detach() @ weights

    @torch.no_grad()
    def rounded(self) -> list[IntegerLayer]:
        """The layers in whole numbers, as the weights file has them."""
        scales = [(ACTIVATION_SCALE, ACTIVATION_SCALE)]
        scales += [(1 << WEIGHT_SHIFT, OUTPUT_SCALE)] * len(HIDDEN)
        return [
            (
                (layer[:-1] * weight_scale).round_().clamp_(-32767, 32767).short().numpy(),
                (layer[-1] * bias_scale).round_().int().numpy(),
            )
            for layer, (weight_scale, bias_scale) in zip(self._matrices(), scales, strict=True)
        ]


def _tensor(array: Array) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(array))


def _in_order(column: Array, chosen: Array) -> Array:
    """Where the one chosen entry of each column is."""
    [places] = np.nonzero(chosen)
    found = np.empty_like(places)
    found[column[places]] = places
    return found
