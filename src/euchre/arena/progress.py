"""How far a match has come, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def show_progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. A terminal gets a bar; a log, a line a tenth."""
    if sys.stderr.isatty():
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=total)
            yield lambda: bar.advance(task)
        return
    steps = count(1)

    def advance() -> None:
        done = next(steps)
        if done * 10 // total > (done - 1) * 10 // total:
            print(f"{label}: {done}/{total}", file=sys.stderr, flush=True)

    yield advance
