"""What the commands share in printing: the `--json` flag, and failing in one sentence."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def fail(message: str) -> NoReturn:
    """Ends the command with one sentence on standard error, and no traceback."""
    print(f"euchre: {message}", file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def reporting_failed_output() -> Iterator[None]:
    """Ends the command cleanly if its output cannot be written.

    A full disk gets a message. A reader that has left, as `head` does, needs none.
    """
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except OSError as error:
        # Otherwise Python would try again as it exits, and complain in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        sys.exit(f"euchre: cannot finish writing the output: {error.strerror or error}")
