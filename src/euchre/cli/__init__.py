"""The `euchre` command: one module a subcommand."""

import typer

from euchre.cli.arena import arena
from euchre.cli.bot import bot

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(bot)
app.command()(arena)


@app.callback()
def root() -> None:
    """Play Euchre."""


def main() -> None:
    app(prog_name="euchre")
