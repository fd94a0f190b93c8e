"""One training run: its schedule, the hands that it plays, and its checkpoint."""

from pathlib import Path

import torch

from training import chances, deals
from training.learner import HANDS_A_STEP, Learner
from training.simulator import Player
from training.stand_in import imitate_medium

RATE = 3e-3
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.08, 0.03
FAVOURED_HANDS = HANDS_A_STEP // 12
STEPS_BETWEEN_COUNTS = 800
HANDS_A_COUNT = 300
SELF_PLAY_ONLY_UNTIL = 0.25
"""After this share of the run, a stand-in for the medium bot takes some of the seats."""

CHECKPOINT_VERSION = 2


class Run:
    """The state of one training run, all of which goes into its checkpoint."""

    def __init__(self, start: Player, seed: int) -> None:
        self.learner = Learner(start, seed)
        self.counts = chances.first_guess()
        self.worth = chances.worth_of_results(chances.solve(self.counts))
        self.stand_in: Player = []
        self.seconds = 0.0

    def step(self, progress: float) -> None:
        """Plays and learns from one batch of hands. `progress` runs from 0 to 1."""
        learner, rng = self.learner, self.learner.rng
        setups = deals.varied(HANDS_A_STEP, rng)
        setups["worth"] = chances.worth_in(setups, self.worth)
        if progress >= SELF_PLAY_ONLY_UNTIL:
            self.stand_in = self.stand_in or imitate_medium(learner.models, deals.varied, rng)
            setups["players"] = deals.seatings(HANDS_A_STEP, rng)
        deals.favour_one_seat(setups[:FAVOURED_HANDS], rng)
        temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE)
        learner.step(setups, self.stand_in, RATE * (1 - progress), temperature)
        if (learner.steps + 1) % STEPS_BETWEEN_COUNTS == 0:
            fresh = chances.count_results(learner.player(), HANDS_A_COUNT, rng)
            self.counts = 0.9 * self.counts + fresh
            self.worth = chances.worth_of_results(chances.solve(self.counts))

    def save(self, path: Path) -> None:
        state = self.learner.state() | {
            "version": CHECKPOINT_VERSION,
            "counts": torch.from_numpy(self.counts),
            "stand_in": [list(map(torch.from_numpy, layer)) for layer in self.stand_in],
            "seconds": self.seconds,
        }
        unfinished = path.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        if state["version"] != CHECKPOINT_VERSION:
            raise ValueError(f"it is in format {state['version']}, not {CHECKPOINT_VERSION}")
        self.learner.restore(state)
        self.counts = state["counts"].numpy()
        self.worth = chances.worth_of_results(chances.solve(self.counts))
        self.stand_in = [(weights.numpy(), biases.numpy()) for weights, biases in state["stand_in"]]
        self.seconds = state["seconds"]
