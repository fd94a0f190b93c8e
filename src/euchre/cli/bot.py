"""`euchre bot`: one of our levels, speaking the bot protocol on standard input and output."""

import sys
from collections.abc import Iterator
from functools import partial
from random import SystemRandom
from typing import Annotated, BinaryIO

import typer

from euchre.bots import Level, choose_action
from euchre.notation.bot_protocol import MAX_LINE_BYTES, answer


def bot(
    level: Annotated[Level, typer.Option(help="How well it plays.")] = Level.HARD,
    seed: Annotated[int | None, typer.Option(help="Makes its choices repeatable.")] = None,
) -> None:
    """Answer bot-protocol requests, one JSON object a line."""
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    for line in request_lines(sys.stdin.buffer):
        print(answer(line, partial(choose_action, level), seed), flush=True)


def request_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields each line. Of one past the limit, it keeps only enough to show that it is too long."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        yield line
