"""One training run: its networks, its schedule and its checkpoint."""

from pathlib import Path

import numpy as np
import torch

from euchre.bots.hard import bidding, play
from training import chances, deals
from training.model import Model
from training.simulator import Player, gather_lessons
from training.soap import Soap
from training.stand_in import imitate_medium

HANDS_A_STEP = 2048
LESSONS_A_CHUNK = 768
"""Few enough that a chunk's activations stay in the processor's cache."""
RATE = 5e-3
WARM_UP_STEPS = 30
WEIGHT_DECAY = 0.03
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.2, 0.04
STEPS_BETWEEN_COUNTS = 800
HANDS_A_COUNT = 300
SELF_PLAY_ONLY_UNTIL = 0.3
"""After this share of the run, a stand-in for the medium bot takes some of the seats."""

CHECKPOINT_VERSION = 1


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.rng = np.random.default_rng(seed)
        self.models = (Model(bidding.INPUTS), Model(play.INPUTS))
        self._together = torch.nn.ModuleList(self.models)
        self.optimiser = Soap(self._together.parameters())
        self.counts = chances.first_guess()
        self.worth = chances.worth_of_results(chances.solve(self.counts))
        self.stand_in: Player = []
        self.steps = 0
        self.seconds = 0.0

    def player(self) -> Player:
        return [layer for model in self.models for layer in model.rounded()]

    def step(self, progress: float) -> None:
        """Plays a batch of hands and learns from it. `progress` runs from 0 to 1."""
        setups = deals.varied(HANDS_A_STEP, self.rng)
        setups["worth"] = self.worth[setups["house_rules"], *setups["needed"].T]
        if progress >= SELF_PLAY_ONLY_UNTIL:
            self.stand_in = self.stand_in or imitate_medium(self.models, self.rng)
            setups["players"] = deals.seatings(HANDS_A_STEP, self.rng)
        players = [self.player(), self.stand_in]
        lessons = gather_lessons(players, setups, int(self.rng.integers(2**63)))
        temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE)
        for is_play, model in enumerate(self.models):
            own = lessons[lessons["is_play"] == is_play]
            for start in range(0, len(own), LESSONS_A_CHUNK):
                loss = model.loss(own[start : start + LESSONS_A_CHUNK], temperature)
                torch.autograd.backward(loss / HANDS_A_STEP)
        self.steps += 1
        self.optimiser.step(RATE * min(self.steps / WARM_UP_STEPS, 1 - progress), WEIGHT_DECAY)
        if self.steps % STEPS_BETWEEN_COUNTS == 0:
            fresh = chances.count_results(self.player(), HANDS_A_COUNT, self.rng)
            self.counts = 0.9 * self.counts + fresh
            self.worth = chances.worth_of_results(chances.solve(self.counts))

    def save(self, path: Path) -> None:
        state = {
            "version": CHECKPOINT_VERSION,
            "models": self._together.state_dict(),
            "optimiser": self.optimiser.states,
            "counts": torch.from_numpy(self.counts),
            "stand_in": [list(map(torch.from_numpy, layer)) for layer in self.stand_in],
            "rng": self.rng.bit_generator.state,
            "steps": self.steps,
            "seconds": self.seconds,
        }
        unfinished = path.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        if state["version"] != CHECKPOINT_VERSION:
            raise ValueError(f"it is in format {state['version']}, not {CHECKPOINT_VERSION}")
        self._together.load_state_dict(state["models"])
        self.optimiser.states = state["optimiser"]
        self.counts = state["counts"].numpy()
        self.worth = chances.worth_of_results(chances.solve(self.counts))
        self.stand_in = [(weights.numpy(), biases.numpy()) for weights, biases in state["stand_in"]]
        self.rng.bit_generator.state = state["rng"]
        self.steps, self.seconds = state["steps"], state["seconds"]
