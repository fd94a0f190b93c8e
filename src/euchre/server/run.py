"""Starts a node, serves until a signal comes, and stops it in good order."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable
from dataclasses import replace
from typing import cast

import uvicorn

from euchre.server.app import create_app
from euchre.server.errors import StartupError
from euchre.server.listener import BACKLOG, listen
from euchre.server.node import Node
from euchre.server.settings import Settings
from euchre.server.switchboard import Switchboard
from euchre.storage import StorageError, open_store, without_password

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 8


def run(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """`on_ready` is given the settings with the real port, which matters if it was 0."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Only ours: at debug level the socket library logs frames, and a hello holds a token.
    logging.getLogger("euchre").setLevel(settings.log_level.upper())
    with listen(settings) as listener, asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(replace(settings, port=listener.getsockname()[1]), listener, on_ready))


async def _serve(
    settings: Settings, listener: socket.socket, on_ready: Callable[[Settings], None]
) -> None:
    try:
        store = await open_store(settings.database)
    except StorageError as error:
        raise StartupError(
            f"cannot use the database {without_password(settings.database)}: {error}. "
            f"Put that right, or choose another with --database."
        ) from None
    try:
        node = Node(settings, store)
        server = _WebServer(node)
        # Uvicorn ends by raising the signal again, which would kill us with the store still open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        async with node.running():
            _calm_the_garbage_collector()
            on_ready(settings)
            await server.serve([listener])
    finally:
        await store.close()
    log.info("stopped, with every acknowledged move saved")


class _WebServer(uvicorn.Server):
    def __init__(self, node: Node) -> None:
        self._switchboard = Switchboard(node)
        config = uvicorn.Config(
            create_app(node),
            ws=cast(type[asyncio.Protocol], self._switchboard.new_line),
            lifespan="off",
            backlog=BACKLOG,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            forwarded_allow_ips=node.settings.proxies,
            server_header=False,
            log_level="warning",
            log_config=None,
            access_log=False,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(
            super().shutdown(sockets), self._switchboard.hang_up(_SHUTDOWN_SECONDS)
        )


def _calm_the_garbage_collector() -> None:
    """A full collection stops every table at once, so make it rarer and leave start-up out."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 5)


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.SelectorEventLoop()  # Psycopg cannot use the default loop of Windows.
    return uvloop.new_event_loop()
