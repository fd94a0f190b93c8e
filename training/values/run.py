"""One training run of the value networks: its schedule and its checkpoint."""

from copy import deepcopy
from pathlib import Path

import numpy as np
import torch

from euchre.analysis.questions import BIDDING_OUTPUTS, GIFT_TO_COME, PASS_ROW, PLAY_OUTPUTS, ROW
from euchre.bots.hard import play
from euchre.bots.hard.weights import shipped
from training.export import to_player
from training.simulator import WIDTHS, IntegerLayer, gather_lessons
from training.soap import Soap
from training.values.hands import studied
from training.values.model import ValueModel

HANDS_A_STEP = 1280
LESSONS_A_CHUNK = 1024
RATE, WEIGHT_DECAY = 2.5e-3, 0.02
WARM_UP_STEPS = 20
AVERAGE_MEMORY = 0.99
CHECKPOINT_VERSION = 1


class Run:
    """Learns from each hand once. What it writes is a moving average of the weights."""

    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self._rng = np.random.default_rng(seed)
        self._hard = to_player(shipped())
        bids, cards = self._hard[: len(WIDTHS)], self._hard[len(WIDTHS) :]
        self._models = torch.nn.ModuleList(
            [
                ValueModel(bids, GIFT_TO_COME + 1, BIDDING_OUTPUTS, PASS_ROW // ROW),
                ValueModel(cards, play.INPUTS, PLAY_OUTPUTS, PLAY_OUTPUTS // ROW),
            ]
        )
        self._average = deepcopy(self._models)
        self._optimiser = Soap(self._models.parameters())
        self.steps, self.lessons, self.seconds = 0, 0, 0.0

    def step(self, progress: float) -> None:
        """Plays and learns from one batch of hands. `progress` runs from 0 to 1."""
        setups = studied(HANDS_A_STEP, self._rng)
        lessons = gather_lessons(self._hard, setups, int(self._rng.integers(2**63)))
        for is_play, model in enumerate(self._models):
            own = lessons[lessons["is_play"] == is_play]
            for chunk in np.array_split(own, 1 + len(own) // LESSONS_A_CHUNK):
                torch.autograd.backward(model.loss(chunk)[0] / HANDS_A_STEP)
        self.steps += 1
        self.lessons += len(lessons)
        rate = RATE * min(self.steps / WARM_UP_STEPS, 1) * (1 - progress) ** 1.25
        self._optimiser.step(rate, WEIGHT_DECAY)
        share = max(1 - AVERAGE_MEMORY, min(1, 10 / self.steps))
        for mean, now in zip(self._average.parameters(), self._models.parameters(), strict=True):
            mean.data.lerp_(now.data, share)

    def networks(self) -> list[list[IntegerLayer]]:
        """The network for the moves before the first lead, and the one for the play."""
        return [model.rounded() for model in self._average]

    def save(self, path: Path) -> None:
        state = {
            "version": CHECKPOINT_VERSION,
            "models": self._models.state_dict(),
            "average": self._average.state_dict(),
            "optimiser": self._optimiser.states,
            "rng": self._rng.bit_generator.state,
            "counts": (self.steps, self.lessons, self.seconds),
        }
        unfinished = path.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        if state["version"] != CHECKPOINT_VERSION:
            raise ValueError(f"it is in format {state['version']}, not {CHECKPOINT_VERSION}")
        self._models.load_state_dict(state["models"])
        self._average.load_state_dict(state["average"])
        self._optimiser.states = state["optimiser"]
        self._rng.bit_generator.state = state["rng"]
        self.steps, self.lessons, self.seconds = state["counts"]
