"""Fresh positions, each with a deep reference for what every legal action is worth."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from euchre.analysis.blend import kind_of
from euchre.analysis.stakes import Stakes
from euchre.bots import bot_for
from euchre.bots.hard.weights import shipped
from euchre.notation.bot_protocol import BotRequest, request_of, view_of
from euchre.rules import Deal, Hand, Options, SeatView
from tests.support.random_hands import random_options
from training.export import to_player
from training.simulator import RESULTS, Player
from training.simulator.references import DEALER, can_play_out, play_out

KINDS = {"bid": 0.35, "exchange": 0.15, "lead": 0.2, "play": 0.3}
USUAL_RULES, LEVEL_SCORE, ALL_HARD = 0.6, 0.35, 0.7
"""Shares of the positions. At the other tables each seat is any of the three bots."""
STANDARD_ERROR = 0.02
FEWEST_DEALS, MOST_DEALS = 2000, 12_000


class Reference(NamedTuple):
    """A position, and what its actions are worth on many deals that the hard bot plays out."""

    request: BotRequest
    worths: dict[str, float]
    """By action, in points weighted for the score. Only their differences mean anything."""
    noise: dict[str, float]
    """The standard error of each action's gap to the best."""
    deals: int

    @property
    def view(self) -> SeatView:
        return view_of(self.request)

    def cost(self, action: str) -> float:
        return max(self.worths.values()) - self.worths[action]


def position(rng: Random) -> tuple[Hand, SeatView]:
    """A choice of some kind, from a hand between bots under some rules and at some score."""
    [kind] = rng.choices([*KINDS], [*KINDS.values()])
    options = Options() if rng.random() < USUAL_RULES else random_options(rng)
    left = rng.randint(1, options.hands) if options.hands else None
    most = 1 if rng.random() < LEVEL_SCORE else min(options.target, 10) if left else options.target
    score, mixed = (rng.randrange(most), rng.randrange(most)), rng.random() >= ALL_HARD
    bots = [bot_for(rng.choice(["easy", "medium", "hard"]) if mixed else "hard") for _ in range(4)]
    while True:
        hand, found = Hand.start(Deal.shuffled(DEALER, rng, options.deck), options), []
        while hand.turn is not None:
            view = hand.view(hand.turn, score, left)
            if len(view.legal_actions) > 1 and kind_of(view) == kind and can_play_out(view):
                found.append((hand, view))
            hand = hand.play(bots[hand.turn](view, rng))
        # Hands with more such choices give more of the positions, as they do in games.
        if (place := rng.randrange(1 if kind == "lead" else 12)) < len(found):
            return found[place]


def reference(seed: str) -> Reference:
    """Plays deals until the typical action's gap is known to `STANDARD_ERROR`."""
    rng = Random(seed)
    hand, view = position(rng)
    stakes = Stakes(view)
    worth = np.array([stakes.chances(net) / stakes.point for net in RESULTS.tolist()])
    weights, results = np.empty(0), np.empty((0, len(view.legal_actions)))
    while True:
        more, points = play_out(_hard(), hand, view, FEWEST_DEALS, rng.getrandbits(63))
        weights = np.concatenate([weights, more])
        results = np.concatenate([results, worth[points - RESULTS[0]]])
        shares = weights / weights.sum()
        means = shares @ results
        gaps = results - results[:, [means.argmax()]]
        noise = np.sqrt(shares**2 @ (gaps - shares @ gaps) ** 2)
        typical = np.sqrt((noise**2).sum() / (len(noise) - 1))
        if typical <= STANDARD_ERROR or len(weights) >= MOST_DEALS:
            actions = [str(action) for action in view.legal_actions]
            worths, errors = (dict(zip(actions, x.tolist(), strict=True)) for x in (means, noise))
            return Reference(request_of(view), worths, errors, len(weights))


def references(
    seeds: list[str], kept_in: Path | None, advance: Callable[[], object]
) -> list[Reference]:
    """The reference for each seed. A file keeps them, a line each, for a later run."""
    lines = kept_in.read_text(encoding="utf-8").splitlines() if kept_in and kept_in.exists() else []
    known = {seed: Reference(*fields) for seed, *fields in map(json.loads, lines)}
    for seed in seeds:
        if seed not in known:
            known[seed] = reference(seed)
            if kept_in:
                with kept_in.open("a", encoding="utf-8") as file:
                    print(json.dumps([seed, *known[seed]]), file=file)
        advance()
    return [known[seed] for seed in seeds]


@cache
def _hard() -> Player:
    return to_player(shipped())
