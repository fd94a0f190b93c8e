"""A network as torch trains it, and its loss."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from euchre.bots.hard.inputs import MAX_ACTIVE
from euchre.bots.hard.network import ACTIVATION_SCALE, OUTPUT_SCALE, WEIGHT_SHIFT
from training.simulator import DOUBT, MAX_CANDIDATES, WIDTHS, Array, IntegerLayer

ACTIVATION_COST = 1e-3
"""Silent units cost nothing in play, so each activation is taxed a little."""
_SCALES = [(ACTIVATION_SCALE, ACTIVATION_SCALE)]
_SCALES += [(1 << WEIGHT_SHIFT, OUTPUT_SCALE)] * (len(WIDTHS) - 1)


class Model(nn.Module):
    """One network, in floating point.

    Each layer is one matrix, with a row for each input and the biases as its last row.
    """

    def __init__(self, rounded: Sequence[IntegerLayer]) -> None:
        super().__init__()
        self.layers = nn.ParameterList(
            torch.from_numpy(np.vstack([weights / weight_scale, biases / bias_scale])).float()
            for (weights, biases), (weight_scale, bias_scale) in zip(rounded, _SCALES, strict=True)
        )

    def forward(self, questions: Array) -> tuple[Tensor, Tensor]:
        """Each candidate's log-probability, and the total of the activations."""
        first, *later = self.layers
        on = np.arange(MAX_ACTIVE) < questions["active"][:, None]
        values = SumOfRows.apply(first, questions["inputs"][on], questions["active"])
        activity = torch.zeros(())
        for layer in later:
            values = values.relu_()
            activity = activity + values.sum() / values.shape[1]
            values = torch.addmm(layer[-1], values, layer[:-1])
        absent = torch.from_numpy(np.arange(MAX_CANDIDATES) >= questions["candidates"][:, None])
        scores = values.gather(1, torch.from_numpy(questions["outputs"].astype(np.int64)))
        return scores.masked_fill(absent, -1e4).log_softmax(1), activity

    def loss(self, samples: Array, temperature: float) -> Tensor:
        """The policy gradient over every candidate that was tried, with an entropy bonus."""
        log_policy, activity = self(samples["question"])
        gains, weights = (torch.from_numpy(samples[name].copy()) for name in ("gains", "weights"))
        favourite = torch.from_numpy(samples["favourite"].astype(np.int64))[:, None]
        surprise = (log_policy.gather(1, favourite) - log_policy).detach()
        pull = (log_policy.detach().exp() + DOUBT) * weights * (gains + temperature * surprise)
        loss: Tensor = ACTIVATION_COST * activity - (pull * log_policy).sum()
        return loss

    @torch.no_grad()
    def rounded(self) -> list[IntegerLayer]:
        """The layers in whole numbers, as the simulator and the weights file have them."""
        return [
            (
                (layer[:-1] * weight_scale).round_().clamp_(-32767, 32767).short().numpy(),
                (layer[-1] * bias_scale).round_().int().numpy(),
            )
            for layer, (weight_scale, bias_scale) in zip(self.layers, _SCALES, strict=True)
        ]


class SumOfRows(torch.autograd.Function):
    """The first layer. Its gradient is also a sum of rows, which torch does not take as one."""

    @staticmethod
    def forward(context: Any, layer: Tensor, inputs: Array, active: Array) -> Tensor:
        context.inputs, context.active, context.rows = inputs, active, len(layer) - 1
        return _sum_rows(layer, inputs, active).add_(layer[-1])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        question = np.repeat(np.arange(len(gradient)), context.active)
        by_input = question[np.argsort(context.inputs, kind="stable")]
        rows = _sum_rows(gradient, by_input, np.bincount(context.inputs, minlength=context.rows))
        return torch.cat([rows, gradient.sum(0, keepdim=True)]), None, None


def _sum_rows(matrix: Tensor, rows: Array, group_sizes: Array) -> Tensor:
    starts = torch.from_numpy(np.cumsum(group_sizes, dtype=np.int64) - group_sizes)
    indices = torch.from_numpy(rows.astype(np.int64))
    return nn.functional.embedding_bag(indices, matrix.detach(), starts, mode="sum")
