"""Answers the requests that carry their own save, on a thread or in a worker."""

from collections.abc import Callable
from random import Random, SystemRandom

from euchre.server.wire import read_json, to_json

MAX_SHORT_BYTES = 4096
"""A solo request of this size holds too few hands to be worth starting a worker for."""


def answer(service: Callable[[object, Random], object], body: bytes, max_nesting: int) -> bytes:
    return to_json(service(read_json(body, max_nesting), SystemRandom()))
