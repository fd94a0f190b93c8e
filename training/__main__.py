"""`python -m training`: trains the hard bot, resuming if it can, and writes its weights."""

import time
from pathlib import Path
from pickle import UnpicklingError
from subprocess import CalledProcessError
from typing import Annotated

import numpy as np
import torch
import typer
from rich.progress import Progress, TimeElapsedColumn

from euchre.bots.hard import weights
from euchre.cli.output import fail
from training import chances, deals
from training.export import to_player, to_weights, untrained
from training.learner import HANDS_A_STEP
from training.run import Run
from training.simulator import Player, library

RUNS = Path(__file__).with_name("runs")
CHECKPOINT, OUTPUT = RUNS / "hard.pt", RUNS / weights.FILE_NAME
SECONDS_BETWEEN_SAVES = 60
DUEL_DEALS = 200_000


def main(
    minutes: Annotated[float, typer.Option(min=0, help="Length of the whole run.")] = 80,
    checkpoint: Annotated[Path, typer.Option(help="Resumed if it exists.")] = CHECKPOINT,
    output: Annotated[Path, typer.Option(help="The weights file to write.")] = OUTPUT,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Start from random weights, not the shipped.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, help="Seeds a new run.")] = 0,
    table_hands: Annotated[
        int, typer.Option(min=100, help="Hands for each score in the table of winning chances.")
    ] = 20_000,
) -> None:
    """Trains the hard bot by self-play on two cores, then writes its weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    try:
        library()
    except (OSError, CalledProcessError) as error:
        fail(f"the simulator needs gcc or clang, as cc or in $CC: {error}")
    try:
        rng = np.random.default_rng(seed)
        run = Run(untrained(rng) if from_scratch else to_player(weights.shipped()), seed)
    except (OSError, ValueError) as error:
        fail(f"the shipped weights cannot be trained on, so use --from-scratch: {error}")
    try:
        for path in (checkpoint, output):
            path.parent.mkdir(parents=True, exist_ok=True)
        if checkpoint.exists():
            _resume(run, checkpoint)
        _train(run, 60 * minutes, checkpoint)
        _export(run.learner.player(), table_hands, output)
    except (OSError, OverflowError) as error:
        fail(f"no weights were written: {error}")
    except KeyboardInterrupt:
        fail("stopped; the same command carries on from the last checkpoint")


def _resume(run: Run, checkpoint: Path) -> None:
    try:
        run.load(checkpoint)
    except (EOFError, LookupError, RuntimeError, UnpicklingError, ValueError):
        fail(f"{checkpoint} is not a checkpoint of these networks: move it, or name another")


def _train(run: Run, seconds: float, checkpoint: Path) -> None:
    with Progress(*Progress.get_default_columns(), TimeElapsedColumn()) as progress:
        task = progress.add_task("Training", total=seconds, completed=int(run.seconds))
        saved_at = run.seconds
        while run.seconds < seconds:
            started = time.monotonic()
            run.step(run.seconds / seconds)
            run.seconds += time.monotonic() - started
            hands = f"{run.learner.steps * HANDS_A_STEP / 1e6:.1f}M hands"
            progress.update(task, completed=run.seconds, description=hands)
            if run.seconds >= min(saved_at + SECONDS_BETWEEN_SAVES, seconds):
                run.save(checkpoint)
                saved_at = run.seconds


def _export(player: Player, table_hands: int, output: Path) -> None:
    rng = np.random.default_rng(0)
    try:
        edge, margin = deals.duel(
            player, to_player(weights.shipped()), deals.shuffled(DUEL_DEALS, rng)
        )
        print(f"Against the weights in the package: {edge:+.3f} ± {margin:.3f} points a hand")
    except (OSError, ValueError) as error:
        print(f"There are no weights in the package to compare with: {error}")
    print("Measuring winning chances")
    table = chances.solve(chances.count_results(player, table_hands, rng))
    size = output.write_bytes(weights.encode(to_weights(player, table)))
    print(f"Wrote {size:,} bytes to {output}")


if __name__ == "__main__":
    typer.run(main)
