"""Runs analysis in other processes, at the lowest priority, so that it never delays a move.

A quick hint's work is small and bounded, so it stays in the server's own process.
"""

from starlette.concurrency import run_in_threadpool

from euchre import coach
from euchre.refusals import RefusalError
from euchre.server.settings import Settings
from euchre.server.wire import read_json, to_json
from euchre.server.workers import Workers

MAX_QUICK_BYTES = 4096
"""Several times the longest position. A bigger body goes to a worker unread."""


def is_quick_hint(body: bytes, max_nesting: int) -> bool:
    if len(body) > MAX_QUICK_BYTES:
        return False
    try:
        request = read_json(body, max_nesting)
    except RefusalError:
        return False
    return isinstance(request, dict) and request.get("type") == "hint" and not request.get("full")


class CoachPool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._workers = Workers("coach", settings.coach_workers, niceness=19)

    async def answer(self, body: bytes) -> bytes:
        """Bytes both ways: a record of megabytes is parsed in the worker too."""
        return await self._workers.run(_answer, body, self._settings.max_nesting)

    async def quick_hint(self, body: bytes) -> bytes:
        """On a thread, since the first one also loads hard's weights."""
        request = read_json(body, self._settings.max_nesting)
        return to_json(await run_in_threadpool(coach.answer, request))

    def close(self) -> None:
        self._workers.close()


def _answer(body: bytes, max_nesting: int) -> bytes:
    try:
        request = read_json(body, max_nesting)
    except RefusalError as refusal:
        return to_json(refusal.reply())
    return to_json(coach.answer(request))
