"""Why training has a compiled simulator: `python -m benchmarks.simulator_speed`."""

from collections.abc import Callable
from random import Random
from time import process_time

import numpy as np

from euchre.bots import hard
from euchre.bots.hard import bidding, play, weights
from euchre.rules import Action, Deal, Hand, Phase, SeatView
from training import deals
from training.export import to_player
from training.simulator import library, play_hands

ENGINE_HANDS, SIMULATOR_HANDS = 1000, 100_000


def inputs_only(view: SeatView, rng: Random) -> Action:
    question = play.question(view) if view.board.phase is Phase.PLAY else bidding.question(view)
    return next(iter(question.candidates.values()))


def engine_seconds(bot: Callable[[SeatView, Random], Action]) -> float:
    rng, started = Random(1), process_time()
    for _ in range(ENGINE_HANDS):
        hand = Hand.start(Deal.shuffled(3, rng))
        while hand.turn is not None and not hand.board.points_are_certain:
            hand = hand.play(bot(hand.view(hand.turn), rng))
    return (process_time() - started) / ENGINE_HANDS


def simulator_seconds() -> float:
    library()
    player = to_player(weights.shipped())
    setups = deals.shuffled(SIMULATOR_HANDS, np.random.default_rng(1))
    started = process_time()
    play_hands([player], setups)
    return (process_time() - started) / SIMULATOR_HANDS


def main() -> None:
    compiled = simulator_seconds()
    print("| Playing one hand | CPU time | Ratio |\n|---|---|---|")
    for name, seconds in (
        ("The simulator, networks included", compiled),
        ("The engine and the inputs, with no network", engine_seconds(inputs_only)),
        ("The engine and the hard bot", engine_seconds(hard.choose)),
    ):
        print(f"| {name} | {seconds * 1e6:,.0f} µs | {seconds / compiled:.0f} |")


if __name__ == "__main__":
    main()
