"""Raises and watches the system's limit on open files, which also limits sockets."""

import asyncio
import errno
import logging
import os
import sys
from contextlib import suppress
from typing import NamedTuple

from euchre.server.monitoring import ThrottledLog

log = logging.getLogger(__name__)

_SELECTOR_LIMIT = 512  # On Windows.
_KEPT_FROM_SOCKETS = 128
_KEPT_FROM_CONNECTIONS = 64


class Capacity(NamedTuple):
    """How many connections this process can hold."""

    sockets: int
    connections: int
    """The sockets and plain HTTP connections together."""


def capacity_for(wanted: int) -> Capacity:
    """Raises the limit for `wanted` sockets, and keeps some files for pages and the database."""
    needed = wanted * 2 + _KEPT_FROM_SOCKETS
    files = min(needed, allow_open_files(needed))
    if sys.platform == "win32" and isinstance(
        asyncio.get_running_loop(), asyncio.SelectorEventLoop
    ):
        files = min(files, _SELECTOR_LIMIT)
    kept = min(files // 2, _KEPT_FROM_SOCKETS)
    sockets = min(files - kept, wanted)
    if sockets < wanted and sys.platform == "win32":
        log.info("with PostgreSQL on Windows, this server takes up to %d sockets", sockets)
    elif sockets < wanted:
        log.warning(
            "the system allows %d open files, so this server will take %d sockets, not %d. "
            "Raise the hard limit, as with `ulimit -Hn`",
            *(files, sockets, wanted),
        )
    return Capacity(sockets, files - min(kept - kept // 4, _KEPT_FROM_CONNECTIONS))


def allow_open_files(wanted: int) -> int:
    """Raises the soft limit, usually 256 or 1,024, towards `wanted`, and returns the new limit."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    # macOS calls its hard limit infinite, and refuses all the same.
    while wanted > soft:
        with suppress(ValueError, OverflowError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        wanted //= 2
    return soft


async def watch_open_files() -> None:
    """Logs an error if files run out, since the event loop drops new connections silently."""
    exhausted = ThrottledLog(log, logging.ERROR)
    while True:
        await asyncio.sleep(1)
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE):
                exhausted.write("too many open files: new connections are being dropped")
