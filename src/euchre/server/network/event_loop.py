"""Chooses the event loop, which on Windows decides how many connections there can be."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from euchre.storage import StorageError, locate
from euchre.storage.location import PostgresUrl

_Accepted = TypeVar("_Accepted")

_PAUSE_SECONDS = 0.01


def new_loop(database: str) -> asyncio.AbstractEventLoop:
    """The best event loop for this system and this database."""
    if sys.platform == "win32":
        # Psycopg cannot use the default loop of Windows, and the other holds only 512 connections.
        return asyncio.SelectorEventLoop() if _is_postgres(database) else _default_of_windows()
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _is_postgres(database: str) -> bool:
    with suppress(StorageError):  # Opening it will say what is wrong.
        return isinstance(locate(database), PostgresUrl)
    return False


def _default_of_windows() -> asyncio.AbstractEventLoop:
    """The usual event loop of Windows, with two of its faults worked round."""
    windows: Any = asyncio  # Its type stubs have these classes only on Windows.
    proactor = windows.IocpProactor()
    accept = proactor.accept
    proactor.accept = lambda listener: asyncio.ensure_future(_next_caller(accept, listener))
    loop: asyncio.AbstractEventLoop = windows.ProactorEventLoop(proactor)
    loop.set_exception_handler(_report_unless_a_hang_up)
    return loop


async def _next_caller(
    accept: Callable[[socket.socket], Awaitable[_Accepted]], listener: socket.socket
) -> _Accepted:
    """Accepts the next connection, and tries again if a caller hangs up before it is accepted.

    Left alone, Windows' loop would close the port for good. See
    https://github.com/python/cpython/issues/93821.
    """
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE_SECONDS)


def _report_unless_a_hang_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Keeps Windows' loop from printing a traceback whenever a phone resets its connection."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)
