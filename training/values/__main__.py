"""`python -m training.values`: trains the coach's value networks, and writes their weights."""

import time
from pathlib import Path
from pickle import UnpicklingError
from subprocess import CalledProcessError
from typing import Annotated

import torch
import typer
from rich.progress import Progress, TimeElapsedColumn

from euchre.analysis import weights
from euchre.cli.output import fail
from training.export import to_layers
from training.simulator import library
from training.values.run import Run

RUNS = Path(__file__).parents[1] / "runs"
CHECKPOINT, OUTPUT = RUNS / "values.pt", RUNS / weights.FILE_NAME
SECONDS_BETWEEN_SAVES = 120


def main(
    minutes: Annotated[float, typer.Option(min=0, help="CPU time of the whole run.")] = 45,
    checkpoint: Annotated[Path, typer.Option(help="Resumed if it exists.")] = CHECKPOINT,
    output: Annotated[Path, typer.Option(help="The weights file to write.")] = OUTPUT,
    seed: Annotated[int, typer.Option(min=0, help="Seeds a new run.")] = 0,
) -> None:
    """Trains the value networks on one core, and writes their weights at each checkpoint."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    try:
        library()
    except (OSError, CalledProcessError) as error:
        fail(f"the simulator needs gcc or clang, as cc or in $CC: {error}")
    run = Run(seed)
    try:
        for path in (checkpoint, output):
            path.parent.mkdir(parents=True, exist_ok=True)
        if checkpoint.exists():
            _resume(run, checkpoint)
        _train(run, 60 * minutes, checkpoint, output)
        print(f"Wrote {_export(run, output):,} bytes to {output}, from {run.lessons:,} decisions")
    except (OSError, OverflowError) as error:
        fail(f"no weights were written: {error}")
    except KeyboardInterrupt:
        fail("stopped; the same command carries on from the last checkpoint")


def _resume(run: Run, checkpoint: Path) -> None:
    try:
        run.load(checkpoint)
    except (EOFError, LookupError, RuntimeError, UnpicklingError, ValueError):
        fail(f"{checkpoint} is not a checkpoint of these networks: move it, or name another")


def _train(run: Run, seconds: float, checkpoint: Path, output: Path) -> None:
    with Progress(*Progress.get_default_columns(), TimeElapsedColumn()) as progress:
        task = progress.add_task("Training", total=seconds, completed=int(run.seconds))
        saved_at = run.seconds
        while run.seconds < seconds:
            started = time.process_time()
            run.step(run.seconds / seconds)
            run.seconds += time.process_time() - started
            done = f"{run.lessons / 1e6:.1f}M decisions"
            progress.update(task, completed=run.seconds, description=done)
            if run.seconds >= min(saved_at + SECONDS_BETWEEN_SAVES, seconds):
                run.save(checkpoint)
                _export(run, output)
                saved_at = run.seconds


def _export(run: Run, output: Path) -> int:
    networks = weights.ValueWeights(*map(to_layers, run.networks()))
    return output.write_bytes(weights.encode(networks))


if __name__ == "__main__":
    typer.run(main)
