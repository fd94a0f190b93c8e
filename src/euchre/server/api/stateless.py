"""Answers the requests that keep nothing on the server: the coach's, and those with a save.

The work is done on a thread or in another process, so that it never delays a move.
"""

from collections.abc import Callable
from random import Random, SystemRandom

from starlette.concurrency import run_in_threadpool

from euchre import coach
from euchre.refusals import RefusalError
from euchre.server.settings import Settings
from euchre.server.wire import read_json, to_json
from euchre.server.workers import Workers

MAX_SHORT_BYTES = 4096
"""A solo request of this size holds too few hands to be worth starting a worker for."""
MAX_QUICK_BYTES = 4096
"""Several times the longest position. A bigger body goes to a worker unread."""


def is_quick_hint(body: bytes, max_nesting: int) -> bool:
    """Whether this asks for a quick hint, whose work is small enough for the server's process."""
    if len(body) > MAX_QUICK_BYTES:
        return False
    try:
        request = read_json(body, max_nesting)
    except RefusalError:
        return False
    if not isinstance(request, dict) or request.get("type") != "hint":
        return False
    return not request.get("full") and "within" not in request


class CoachPool:
    """Runs the coach's analysis in other processes, at the lowest priority."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._workers = Workers("coach", settings.coach_workers, settings.coach_niceness)

    async def answer(self, body: bytes) -> bytes:
        """Answers in a worker, which also parses the body, since a record may be megabytes."""
        return await self._workers.run(_ask_coach, body, self._settings.max_nesting)

    async def quick_hint(self, body: bytes) -> bytes:
        """Answers on a thread, since the first hint also loads the networks' weights."""
        request = read_json(body, self._settings.max_nesting)
        return to_json(await run_in_threadpool(coach.answer, request))

    def close(self) -> None:
        self._workers.close()


def _ask_coach(body: bytes, max_nesting: int) -> bytes:
    try:
        request = read_json(body, max_nesting)
    except RefusalError as refusal:
        return to_json(refusal.reply())
    return to_json(coach.answer(request))


def answer_with_save(
    service: Callable[[object, Random], object], body: bytes, max_nesting: int
) -> bytes:
    """Passes a request that carries its own save to `service`, and encodes the reply."""
    return to_json(service(read_json(body, max_nesting), SystemRandom()))
