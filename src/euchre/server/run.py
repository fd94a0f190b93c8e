"""Starts a node, serves until a signal comes, and stops it in good order."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from dataclasses import replace

import uvicorn

from euchre.server.app import create_app
from euchre.server.errors import StartupError
from euchre.server.listener import BACKLOG, listen
from euchre.server.node import Node
from euchre.server.settings import Settings
from euchre.storage import StorageError, open_store, without_password

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 8


def run(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """`on_ready` is given the settings with the real port, which matters if it was 0."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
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
        server = uvicorn.Server(_config(node))
        # Uvicorn ends by raising the signal again, which would kill us with the store still open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        async with node.running():
            on_ready(settings)
            await server.serve([listener])
    finally:
        await store.close()
    log.info("stopped, with every acknowledged move saved")


def _config(node: Node) -> uvicorn.Config:
    settings = node.settings
    return uvicorn.Config(
        create_app(node),
        lifespan="off",
        backlog=BACKLOG,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=settings.proxies,
        server_header=False,
        # Never lower: at debug level the socket library logs frames, and a hello holds a token.
        log_level="warning",
        log_config=None,
        access_log=False,
        ws="websockets-sansio",
        # A little too much gets a typed refusal. Far too much is not even read.
        ws_max_size=settings.max_message_bytes * 16,
        ws_ping_interval=settings.heartbeat_seconds,
        ws_ping_timeout=settings.heartbeat_seconds,
        # It more than doubles a socket's memory, and costs half as much CPU again.
        ws_per_message_deflate=False,
    )


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.SelectorEventLoop()  # Psycopg cannot use the default loop of Windows.
    return uvloop.new_event_loop()
