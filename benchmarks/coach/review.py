"""One player's game reviewed as the page does it. This runs under Pyodide too."""

import json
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


def review(egn: str, clock: Callable[[], float] = process_time) -> Json:
    """Seat 0's grades, with the seconds to the first, to the last, and of the slowest."""
    times, grades = [clock()], []
    game = ask({"type": "open", "text": egn})
    for hand in game["hands"]:
        for step, frame in enumerate(hand["frames"]):
            if frame["gradable"] and frame["view"]["turn"] == 0:
                grades.append(ask({"type": "grade", "record": hand["record"], "step": step}))
                times.append(clock())
    return {
        "grades": grades,
        "first": times[1] - times[0],
        "whole": times[-1] - times[0],
        "slowest": max(times[n + 1] - times[n] for n in range(len(grades))),
    }
