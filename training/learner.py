"""Two networks that learn from simulated hands."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np
import torch

from training.model import Model
from training.simulator import WIDTHS, Array, Player, gather_samples
from training.soap import Soap

HANDS_A_STEP = 4096
SAMPLES_A_CHUNK = 512
"""Few enough that a chunk's activations stay in the processor's cache."""
WARM_UP_STEPS = 30
WEIGHT_DECAY = 0.03


class Learner:
    """Trains the two networks. While it learns from one batch, other threads play the next."""

    def __init__(self, start: Player, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.models = (Model(start[: len(WIDTHS)]), Model(start[len(WIDTHS) :]))
        self._together = torch.nn.ModuleList(self.models)
        self._optimiser = Soap(self._together.parameters())
        self._threads = ThreadPoolExecutor(2)
        self._playing: list[Future[Array]] = []
        self.steps = 0

    def player(self) -> Player:
        return [layer for model in self.models for layer in model.rounded()]

    def step(self, setups: Array, opponent: Player, rate: float, temperature: float) -> None:
        """Starts to play these hands, and learns from those of the step before."""
        player = self.player()
        players = [player, opponent or player, player]
        played, self._playing = (
            self._playing,
            [
                self._threads.submit(gather_samples, players, part, int(self.rng.integers(2**63)))
                for part in np.array_split(setups, 4)
            ],
        )
        if played:
            self._learn([part.result() for part in played], len(setups), temperature)
            self.steps += 1
            self._optimiser.step(rate * min(self.steps / WARM_UP_STEPS, 1), WEIGHT_DECAY)

    def _learn(self, parts: Sequence[Array], hands: int, temperature: float) -> None:
        for is_play, model in enumerate(self.models):
            own = np.concatenate([part[part["is_play"] == is_play] for part in parts])
            for chunk in np.array_split(own, 1 + len(own) // SAMPLES_A_CHUNK):
                torch.autograd.backward(model.loss(chunk, temperature) / hands)

    def state(self) -> dict[str, Any]:
        return {
            "models": self._together.state_dict(),
            "optimiser": self._optimiser.states,
            "rng": self.rng.bit_generator.state,
            "steps": self.steps,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self._together.load_state_dict(state["models"])
        self._optimiser.states = state["optimiser"]
        self.rng.bit_generator.state = state["rng"]
        self.steps = state["steps"]
