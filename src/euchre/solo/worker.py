"""What the browser's worker calls under Pyodide, in place of the server's two routes."""

import json
from random import Random

from euchre import coach
from euchre.solo.dispatch import answer


def call(service: str, request: str, seed: str) -> str:
    """JSON text in and out. The browser draws a new seed for each call, and never keeps one."""
    message = json.loads(request)
    return json.dumps(answer(message, Random(seed)) if service == "solo" else coach.answer(message))
