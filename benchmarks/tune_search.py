"""Tunes the sampled search's bidding in its own favour: `python -m benchmarks.tune_search`.

Each setting is tried in turn on the same deals. Positions are searched once and remembered, so
the whole sweep costs about twice one match.
"""

from dataclasses import replace
from functools import cache
from random import Random
from typing import Annotated

import typer

from benchmarks.baselines.search import SampledSearch, action_values
from euchre.arena import Entrant, Estimate, Match, run_match
from euchre.bots import Level, bot_for
from euchre.rules import Action, SeatView

CANDIDATES = {
    "first_round_pass": (0.0, 0.3, 0.6),
    "second_round_pass": (-0.6, -0.3, 0.0, 0.3, 0.6),
    "loner_margin": (0.0, 0.3, 0.6),
}


def main(
    against: Annotated[Level, typer.Option(help="The opponent to do best against.")] = Level.HARD,
    deals: Annotated[int, typer.Option(min=1)] = 1500,
    seed: int = 1,
) -> None:
    rng = Random(seed)
    values = cache(lambda view: action_values(view, rng.getrandbits(64)))
    reply = cache(lambda view: bot_for(against)(view, rng))
    opponent = Entrant(against, lambda view, _: reply(view))

    @cache
    def result(search: SampledSearch) -> Estimate:
        def bot(view: SeatView, _: Random) -> Action:
            return search.choose(view, values(view))

        entrant = Entrant("search", bot)
        match = Match(a=(entrant, entrant), b=(opponent, opponent), size=deals, seed=seed)
        points = run_match(match, jobs=1).points_per_hand
        print(search, points.format("+.3f"), flush=True)
        return points

    best = SampledSearch()
    for name, settings in CANDIDATES.items():
        trials = [replace(best, **{name: setting}) for setting in settings]
        best = max([best, *trials], key=lambda search: result(search).mean)
    print("Best:", best)


if __name__ == "__main__":
    typer.run(main)
