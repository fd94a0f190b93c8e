"""`euchre arena`: a match between two bots."""

import inspect
import json
from collections.abc import Callable
from random import SystemRandom
from typing import Annotated, Any

import typer

from euchre.cli.output import AsJson, fail
from euchre.rules import EuchreError, Options

DEFAULT_DEALS = 1000
_BOT = "easy, medium, hard, random, or a quoted command that speaks the bot protocol."


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command one flag for each house rule.

    Typer reads a command's flags from its signature, so `**rules` is spelled out there.
    """
    *own, _ = inspect.signature(command).parameters.values()
    flags = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=default,
            annotation=Annotated[
                kind, typer.Option(help=option.guide, rich_help_panel="Rules of the game")
            ],
        )
        for name, kind, default, option in Options.table()
    ]
    command.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    return command


@with_option_flags
def arena(
    a: Annotated[str, typer.Argument(help=_BOT)],
    b: Annotated[str, typer.Argument(help="The same, for the other side.")],
    deals: Annotated[
        int | None,
        typer.Option(min=1, help="Play each deal twice.", show_default=str(DEFAULT_DEALS)),
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, help="Play whole games instead.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier match.")] = None,
    as_json: AsJson = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one a core")
    ] = None,
    partner_a: Annotated[str | None, typer.Option(help="A's partner.", show_default="A")] = None,
    partner_b: Annotated[str | None, typer.Option(help="B's partner.", show_default="B")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a command has for a move.")] = 10,
    **rules: Any,
) -> None:
    """Measure one bot against another, on duplicate deals or whole games."""
    from euchre.arena import BotError, Entrant, Match, run_match, show_progress

    if deals and games:
        fail("give --deals or --games, not both")
    if not 0 < timeout <= 86_400:
        fail("--timeout must be more than 0 seconds, and at most a day")
    try:
        match = Match(
            a=(Entrant(a), Entrant(partner_a or a)),
            b=(Entrant(b), Entrant(partner_b or b)),
            size=games or deals or DEFAULT_DEALS,
            whole_games=games is not None,
            seed=SystemRandom().getrandbits(32) if seed is None else seed,
            timeout=timeout,
            options=Options(**rules),
        )
        with show_progress(match.unit, match.size) as advance:
            report = run_match(match, jobs, advance)
    except (BotError, EuchreError) as error:
        fail(str(error))
    print(json.dumps(report.to_dict()) if as_json else report.to_text())
