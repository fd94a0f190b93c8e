"""The `euchre` command: one module a subcommand."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def root() -> None:
    """Play Euchre."""


def main() -> None:
    app(prog_name="euchre")
