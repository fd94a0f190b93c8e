"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of the gradients' covariance."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, VARIANCE_MEMORY, COVARIANCE_MEMORY = 0.9, 0.99, 0.99
STEPS_BETWEEN_BASES = 40


class Soap:
    """The optimiser. It works on matrices only."""

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.matrices = list(matrices)
        self.states = [_first_state(*matrix.shape) for matrix in self.matrices]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for matrix, state in zip(self.matrices, self.states, strict=True):
            assert matrix.grad is not None
            matrix.mul_(1 - rate * decay).sub_(_direction(matrix.grad, state), alpha=rate)
            matrix.grad = None


def _first_state(rows: int, columns: int) -> dict[str, Any]:
    return {
        "steps": 0,
        "mean": torch.zeros(rows, columns),
        "variance": torch.zeros(rows, columns),
        "covariances": [torch.zeros(rows, rows), torch.zeros(columns, columns)],
        "bases": [torch.eye(rows), torch.eye(columns)],
    }


def _direction(gradient: Tensor, state: dict[str, Any]) -> Tensor:
    steps = state["steps"] = state["steps"] + 1
    left, right = state["bases"]
    rotated = left.T @ gradient @ right
    mean = state["mean"].lerp_(rotated, 1 - MOMENTUM) / (1 - MOMENTUM**steps)
    variance = state["variance"].lerp_(rotated.square(), 1 - VARIANCE_MEMORY)
    spread = (variance / (1 - VARIANCE_MEMORY**steps)).sqrt_().add_(1e-9)
    direction: Tensor = left @ (mean / spread) @ right.T
    if steps % 2:
        for covariance, side in zip(state["covariances"], (gradient, gradient.T), strict=True):
            covariance.addmm_(side, side.T, beta=COVARIANCE_MEMORY, alpha=1 - COVARIANCE_MEMORY)
    if steps % STEPS_BETWEEN_BASES == 5:
        _change_bases(state)
    return direction


def _change_bases(state: dict[str, Any]) -> None:
    bases = [_eigenvectors(covariance) for covariance in state["covariances"]]
    left, right = (new.T @ old for new, old in zip(bases, state["bases"], strict=True))
    state["mean"] = left @ state["mean"] @ right.T
    state["variance"] = left.square() @ state["variance"] @ right.T.square()
    state["bases"] = bases


def _eigenvectors(covariance: Tensor) -> Tensor:
    # Inputs that are never on leave rows of zeros, on which the solver can fail to converge.
    scaled = covariance / (covariance.diagonal().mean() + 1e-30)
    vectors: Tensor = torch.linalg.eigh(scaled + 1e-4 * torch.eye(len(scaled))).eigenvectors
    return vectors.contiguous()
