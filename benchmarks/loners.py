"""Whether medium's loners pay: `python -m benchmarks.loners`.

Each hand that medium calls near its bar for going alone is played out both ways, on the same deal.
The makers are medium, and the defenders medium or hard.
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random, SystemRandom
from statistics import fmean, stdev
from typing import Annotated, NamedTuple

import typer

from benchmarks.mistakes import played_out
from euchre.bots import Bot, Level, bot_for
from euchre.bots.medium import medium
from euchre.bots.medium.bidding import gives_away_a_trick, spare_for_a_loner
from euchre.rules import SEATS, Action, Call, Deal, Hand, OrderUp, SeatView, Suit, side_of

BANDS = (-10, -5, 0, 5, 10, 20)
"""Where each row starts, in points of medium's count above its bar."""


class Case(NamedTuple):
    """One hand that medium called, and what going alone gained on it."""

    went_alone: bool
    spare: int
    gains: tuple[int, ...]
    """From going alone, against medium and against hard. Empty far below the bar."""


def _against(level: Level, makers: int) -> Bot:
    def bot(view: SeatView, rng: Random) -> Action:
        return (medium if side_of(view.seat) == makers else bot_for(level))(view, rng)

    return bot


def case(seed: str) -> Case:
    rng = Random(seed)
    hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng))
    while True:
        assert hand.turn is not None
        view = hand.view(hand.turn)
        if isinstance(bid := medium(view, rng), OrderUp | Call):
            break
        hand = hand.play(bid)
    spare = spare_for_a_loner(
        view, Suit(bid.suit) if isinstance(bid, Call) else hand.deal.upcard.suit
    )
    if spare < BANDS[0] or gives_away_a_trick(view):
        return Case(bid.alone, spare, ())
    side = side_of(view.seat)
    alone, together = (hand.play(replace(bid, alone=way)) for way in (True, False))
    bots = [_against(level, side) for level in (Level.MEDIUM, Level.HARD)]
    gains = [played_out(alone, bot, side) - played_out(together, bot, side) for bot in bots]
    return Case(bid.alone, spare, tuple(gains))


def main(
    deals: Annotated[int, typer.Option(min=1000)] = 30_000,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    seed: int | None = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    with ProcessPoolExecutor(jobs) as pool:
        cases = list(pool.map(case, (f"{seed} {n}" for n in range(deals)), chunksize=100))
    share = fmean(one.went_alone for one in cases)
    print(f"Seed {seed}. Medium goes alone on {share:.1%} of its calls.\n")
    print("| Points above the bar | Calls | Gain against medium | Against hard |")
    print("|---|--:|---|---|")
    bands = defaultdict(list)
    for one in cases:
        if one.gains:
            bands[max(start for start in BANDS if start <= one.spare)].append(one.gains)
    for start, gains in sorted(bands.items()):
        cells = [
            f"{fmean(column):+.2f} ± {1.96 * stdev(column) / len(column) ** 0.5:.2f}"
            for column in zip(*gains, strict=True)
        ]
        print(f"| From {start} | {len(gains):,} | {' | '.join(cells)} |")


if __name__ == "__main__":
    typer.run(main)
