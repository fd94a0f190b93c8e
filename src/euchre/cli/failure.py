"""How every command gives up: one sentence on standard error, and no traceback."""

import sys
from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    print(f"euchre: {message}", file=sys.stderr)
    raise typer.Exit(1)
