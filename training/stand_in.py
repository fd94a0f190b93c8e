"""Networks that imitate the medium bot, so that the simulator can seat a club player.

Self-play alone teaches the bot to expect its own habits of its partner and opponents.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from random import Random

import numpy as np
import torch
from numpy.random import Generator

from euchre.bots.hard import bidding, play
from euchre.bots.medium import medium
from euchre.rules import PLAY_OF, Action, Phase, Play
from training import deals
from training.model import Model
from training.simulator import SAMPLE, Array, Player, as_record
from training.soap import Soap

HANDS = 40_000
PASSES, BATCH, RATE = 3, 1024, 3e-3


def imitate_medium(
    models: Sequence[Model], deal: Callable[[int, Generator], Array], rng: Generator
) -> Player:
    """Trains copies of the models to make medium's moves.

    Starting from networks that already play, a few hands are enough.
    """
    samples = np.fromiter(_mediums_moves(deal(HANDS, rng)), SAMPLE)
    copies = deepcopy(models)
    for is_play, model in enumerate(copies):
        own = samples[samples["is_play"] == is_play]
        order = np.concatenate([rng.permutation(len(own)) for _ in range(PASSES)])
        optimiser = Soap(model.parameters())
        for start in range(0, len(order), BATCH):
            batch = own[order[start : start + BATCH]]
            log_policy, _ = model(batch["question"])
            chosen = torch.from_numpy(batch["favourite"].astype(np.int64))
            torch.autograd.backward(torch.nn.functional.nll_loss(log_policy, chosen))
            optimiser.step(RATE * (1 - start / len(order)), decay=0)
    return [layer for model in copies for layer in model.rounded()]


def _mediums_moves(setups: Array) -> Iterator[tuple[object, ...]]:
    rng = Random(0)
    for setup in setups:
        hand, score, hands_left = deals.in_the_engine(setup)
        while hand.turn is not None and not hand.board.points_are_certain:
            view = hand.view(hand.turn, score, hands_left)
            move, is_play = medium(view, rng), view.board.phase is Phase.PLAY
            hand = hand.play(move)
            question = play.question(view) if is_play else bidding.question(view)
            if len(question.candidates) == 1:
                continue
            alike: list[Action] = [move]
            if isinstance(move, Play):
                alike = [PLAY_OF[card] for card in play.touching_cards(view)[move.card]]
            for index, candidate in enumerate(question.candidates.values()):
                if candidate in alike:
                    yield as_record(question), is_play, index, 0, 0
