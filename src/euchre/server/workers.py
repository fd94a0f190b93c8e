"""Runs long work in other processes, where it cannot delay a move.

A thread would not do: it takes the interpreter's lock from the event loop at every turn, and keeps
it throughout any one call of C, such as the parsing of a large body.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from euchre.refusals import RefusalCode, RefusalError

log = logging.getLogger(__name__)


class Workers:
    """They start when first needed. `name` is what a refusal calls them, such as "coach"."""

    def __init__(self, name: str, count: int = 1, niceness: int = 0) -> None:
        self._name, self._count, self._niceness = name, count, niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., bytes], *arguments: object) -> bytes:
        """`work` is a module's function. It gives JSON, so that the worker also writes that."""
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), _start, (self._niceness,)
        )
        try:
            done = await asyncio.wrap_future(pool.submit(_do, work, arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                log.error("a %s worker died: the next request starts new ones", self._name)
                self.close()
            raise RefusalError(
                "server_busy", f"The {self._name} was interrupted. Try again."
            ) from None
        if isinstance(done, tuple):
            raise RefusalError(*done)
        return done

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _start(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to act on.
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    """A server that is killed has no chance to stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _do(work: Callable[..., bytes], arguments: tuple[Any, ...]) -> bytes | tuple[RefusalCode, str]:
    try:
        return work(*arguments)
    except RefusalError as refusal:
        return refusal.code, str(refusal)
