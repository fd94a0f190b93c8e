"""The remarks being made in a room. They last a few seconds, and never reach its log."""

import asyncio
from collections.abc import Callable

from euchre.refusals import RefusalError
from euchre.server.limits.token_bucket import TokenBucket
from euchre.table import Remark, Said
from euchre.viewer import Key

_SHOWN_SECONDS = 5
_IN_A_ROW, _IN_SECONDS = 3, 30


class TableTalk:
    """The remarks that are showing, and how often each browser may make one."""

    def __init__(
        self, on_change: Callable[[tuple[Said, ...]], None], shown_seconds: float = _SHOWN_SECONDS
    ) -> None:
        self._on_change = on_change
        self._shown_seconds = shown_seconds
        self._shown: dict[Key, tuple[Said, asyncio.TimerHandle]] = {}
        self._buckets: dict[Key, TokenBucket] = {}

    def charge(self, key: Key) -> None:
        """Counts a remark against its browser, so a second tab or joining again buys no more."""
        self._buckets = {one: bucket for one, bucket in self._buckets.items() if not bucket.full}
        if not self._buckets.setdefault(key, TokenBucket(_IN_A_ROW, _IN_SECONDS)).take():
            raise RefusalError("too_fast", "Let the others get a word in. Try again in a moment.")

    def show(self, key: Key, remark: Remark) -> None:
        if earlier := self._shown.pop(key, None):
            earlier[1].cancel()
        fading = asyncio.get_running_loop().call_later(self._shown_seconds, self._fade, key)
        self._shown[key] = Said(key, remark), fading
        self._tell()

    def _fade(self, key: Key) -> None:
        del self._shown[key]
        self._tell()

    def _tell(self) -> None:
        self._on_change(tuple(said for said, _ in self._shown.values()))
