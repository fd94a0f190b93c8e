"""`euchre analyse`: the coach's full hint for each position that it is given."""

import json
import sys
from typing import Annotated

import typer

from euchre import coach
from euchre.cli.bot import request_lines
from euchre.cli.output import AsJson, fail
from euchre.cli.record_file import allow_any_console
from euchre.cli.review import ranking_row
from euchre.notation.bot_protocol import read_request
from euchre.rules import EuchreError, quoted


def analyse(
    position: Annotated[
        str, typer.Argument(help="`-` reads bot requests on standard input, one a line.")
    ],
    as_json: AsJson = False,
) -> None:
    """Rank every legal action in a position, the best first."""
    if position != "-":
        fail(f"{quoted(position)} is not a position: write -, and send bot requests as the input")
    allow_any_console()
    for number, line in enumerate(request_lines(sys.stdin.buffer), 1):
        if not line.strip():
            continue
        try:
            hint = coach.hint(read_request(line), full=True)
        except EuchreError as error:
            fail(f"line {number}: {error}")
        lines = [f"{hint['label']}. {hint['sentence']}", *map(ranking_row, hint["ranking"])]
        print(json.dumps(hint) if as_json else "\n".join(lines), flush=True)
