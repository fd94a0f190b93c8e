"""Asks the coach as the page does, and times it. This runs on older releases and under Pyodide too.

As a program, it reads a task of `run` on standard input, and prints the result.
"""

import json
import sys
from collections.abc import Callable
from time import process_time
from typing import Any, TypeAlias

from euchre.coach import answer

Json: TypeAlias = dict[str, Any]


def ask(request: Json) -> Json:
    reply: Json = json.loads(json.dumps(answer(json.loads(json.dumps(request)))))
    if reply["type"] == "refused":
        raise RuntimeError(reply["message"])
    return reply


def review(egn: str) -> list[Json]:
    """Seat 0's grades."""
    return [
        ask({"type": "grade", "record": hand["record"], "step": step})
        for hand in ask({"type": "open", "text": egn})["hands"]
        for step, frame in enumerate(hand["frames"])
        if frame["gradable"] and frame["view"]["turn"] == 0
    ]


def full_hint(position: Json) -> Json:
    return ask({"type": "hint", "position": position, "full": True})


def run(task: str, clock: Callable[[], float] = process_time) -> str:
    """Reviews each of the task's `games` and gives a full hint for each of its `positions`.

    The seconds include loading the networks, once.
    """
    asked, started = json.loads(task), clock()
    replies = [*map(review, asked.get("games", ())), *map(full_hint, asked.get("positions", ()))]
    return json.dumps({"seconds": clock() - started, "replies": replies})


if __name__ == "__main__":
    print(run(sys.stdin.read()))
