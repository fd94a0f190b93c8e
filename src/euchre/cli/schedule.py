"""`euchre schedule`: prints a chart for rotating partners."""

import json
from typing import Annotated

import typer

from euchre.cli.output import AsJson, fail
from euchre.tournament.seating import chart, full_length
from euchre.tournament.setup import MAX_PEOPLE

_MAX_ROUNDS = 200


def schedule(
    players: Annotated[int, typer.Argument(metavar="PLAYERS", help="How many people play.")],
    rounds: Annotated[
        int | None,
        typer.Option(help="How many rounds.", show_default="until a partner would repeat"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print who plays with whom in each round of a tournament with rotating partners."""
    if not 4 <= players <= MAX_PEOPLE:
        fail(f"a chart is for 4 to {MAX_PEOPLE} players, not {players}")
    if rounds is not None and not 1 <= rounds <= _MAX_ROUNDS:
        fail(f"a chart has from 1 to {_MAX_ROUNDS} rounds, not {rounds}")
    seatings = chart(players, rounds or full_length(players))
    if as_json:
        print(json.dumps({"rounds": [one._asdict() for one in seatings]}, separators=(",", ":")))
        return
    width = len(str(players))
    for number, (tables, byes) in enumerate(seatings, 1):
        print(f"Round {number}")
        for table, seats in enumerate(tables, 1):
            a, b, c, d = (f"{player:>{width}}" for player in seats)
            print(f"  Table {table:<2}  {a} & {c}  v  {b} & {d}")
        if byes:
            print(f"  Sitting out: {', '.join(map(str, byes))}")
