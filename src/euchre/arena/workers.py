"""Runs a match: spreads its rounds over processes, and shows its progress."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from euchre.arena.entrant import BotError
from euchre.arena.match import Match, Tally
from euchre.arena.referee import play_rounds
from euchre.arena.report import Report

_WINDOWS_WAIT_LIMIT = 60


def run_match(
    match: Match, jobs: int | None = None, on_round: Callable[[], None] = lambda: None
) -> Report:
    """Plays a match in `jobs` processes, or one for each core. Raises `BotError`.

    Apart from its times, the report is the same for any number of jobs.
    """
    jobs = min(jobs or _cores(), match.size)
    if sys.platform == "win32":
        jobs = min(jobs, _WINDOWS_WAIT_LIMIT)
    rounds = play_rounds(match, range(match.size)) if jobs == 1 else _in_parallel(match, jobs)
    report = Report(match)
    with closing(rounds):
        for tally in rounds:
            report.add(tally)
            on_round()
    return report


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _in_parallel(match: Match, jobs: int) -> Generator[Tally, None, None]:
    """Shares the rounds among worker processes, and yields each tally as it arrives."""
    # Spawning is all that macOS and Windows offer, so it is what we use everywhere.
    context = multiprocessing.get_context("spawn")
    workers, owed = [], {}
    try:
        for first in range(jobs):
            numbers = range(first, match.size, jobs)
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, numbers, sender), daemon=True)
            with sender:
                worker.start()
            workers.append(worker)
            owed[receiver] = len(numbers)
        while busy := [receiver for receiver in owed if owed[receiver]]:
            ready = wait(busy)
            for receiver in filter(ready.__contains__, busy):
                owed[receiver] -= 1
                yield _receive(receiver)
    finally:
        # A worker that finds its pipe closed stops by itself, and so ends its bots' processes.
        for receiver in owed:
            receiver.close()
        for worker in workers:
            worker.join()


def _receive(receiver: Connection) -> Tally:
    try:
        message: Tally | BotError = receiver.recv()
    except EOFError:
        raise BotError("one of the match's own processes died") from None
    if isinstance(message, BotError):
        raise message
    return message


def _work(match: Match, numbers: range, sender: Connection) -> None:
    rounds = play_rounds(match, numbers)
    with suppress(BrokenPipeError, KeyboardInterrupt), closing(rounds):
        try:
            for tally in rounds:
                sender.send(tally)
        except BotError as error:
            sender.send(error)


@contextmanager
def show_progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Shows progress on standard error, and gives a function to call after each step.

    A terminal gets a bar. A log gets one line for each tenth of the work.
    """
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
