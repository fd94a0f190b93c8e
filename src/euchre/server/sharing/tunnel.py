"""Keeps a public address open while the server runs, and recognises the guests who use it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from euchre.server.settings import Settings
from euchre.server.sharing import cloudflared
from euchre.server.sharing.cloudflared import Report
from euchre.table import ShareState

_LONGEST_PAUSE_SECONDS = 60
_ERRORS_SHOWN = 3
# An app that was installed from a passing address would be stranded there, with its games.
_KEPT_AT_HOME = ("/metrics", "/manifest.webmanifest")


class Tunnel:
    """The public address, and the `cloudflared` that is restarted to keep it open.

    `on_news` is given each change in a sentence, for whoever started the server.
    """

    def __init__(
        self, settings: Settings, port: int, on_news: Callable[["Tunnel", str], None]
    ) -> None:
        self.state: ShareState = "opening"
        self.port = port
        """A port that only the tunnel is pointed at, which is how its guests are recognised."""
        self._address = ""
        self._errors: deque[str] = deque(maxlen=_ERRORS_SHOWN)
        self._stopping = False
        self._program = cloudflared.find_program()
        self._settings = settings
        self._on_news = on_news
        self._watchers: set[Callable[[], None]] = set()

    @property
    def address(self) -> str | None:
        return self._address if self.state == "open" else None

    @contextmanager
    def watched_by(self, on_change: Callable[[], None]) -> Iterator[None]:
        """Calls `on_change` whenever the state or the address changes, until the block ends."""
        self._watchers.add(on_change)
        try:
            yield
        finally:
            self._watchers.discard(on_change)

    def expect_to_stop(self) -> None:
        """Stops reporting changes, because Ctrl+C reaches `cloudflared` too."""
        self._stopping = True

    async def run(self) -> None:
        shortest = pause = self._settings.share_patience_seconds / 20
        while not self._stopping:
            self._address = ""
            self._errors.clear()
            try:
                async with cloudflared.running(self._program, self.port) as reports:
                    why = await self._follow(reports)
            except OSError as error:
                why = f"cloudflared cannot be run: {error.strerror}."
            pause = shortest if self._address else min(2 * pause, _LONGEST_PAUSE_SECONDS)
            self._become("down", f"{why} The game goes on at home, and we will try again.")
            await asyncio.sleep(pause)

    async def _follow(self, reports: asyncio.Queue[Report]) -> str:
        """Follows one run of the program until it is of no more use, and returns the reason."""
        loop, settings = asyncio.get_running_loop(), self._settings
        offered, registered = "", False
        deadline: float | None = loop.time() + settings.share_patience_seconds
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    report = await reports.get()
            except TimeoutError:
                if not (registered and offered):
                    return "cloudflared cannot connect. It needs outbound port 7844, by TCP."
                self._address, deadline = offered, None
                self._become("open", "")
                continue
            match report.kind:
                case "address":
                    offered = offered or report.text
                case "registered" if not registered:
                    # A phone that looks a new name up too soon remembers the failure for long.
                    wait = 0 if self._address else settings.share_settle_seconds
                    registered, deadline = True, loop.time() + wait
                    self._errors.clear()
                case "lost" if registered:
                    registered, deadline = False, loop.time() + settings.share_patience_seconds
                    self._become("down", "The public address dropped. The game goes on at home.")
                case "error" if report.text not in self._errors:
                    self._errors.append(report.text)
                case "ended":
                    return "cloudflared has stopped."

    def _become(self, state: ShareState, news: str) -> None:
        if self._stopping:
            return
        if state == "down" and self._errors:
            news = "\n  ".join([f"{news} cloudflared said:", *self._errors])
        self.state = state
        self._on_news(self, news)
        for on_change in list(self._watchers):
            on_change()


def is_from(tunnel: Tunnel | None, scope: Scope) -> bool:
    """Whether a request came through the tunnel."""
    host, port = scope.get("server") or ("", 0)
    return tunnel is not None and (host, port) == ("127.0.0.1", tunnel.port)


class TunnelGuests:
    """Middleware that gives a request from the tunnel its guest's address, in place of loopback."""

    def __init__(self, app: ASGIApp, tunnel: Tunnel | None) -> None:
        self._app, self._tunnel = app, tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if is_from(self._tunnel, scope):
            headers = Headers(scope=scope)
            # Cloudflare writes the first, and adds to the second whatever a guest put there.
            forwarded = ",".join(headers.getlist("x-forwarded-for")).rpartition(",")[2]
            guest = headers.get("cf-connecting-ip", forwarded).strip()
            scope = {**scope, "client": (guest, 0), "scheme": "https"}
            if scope.get("path", "").rstrip("/") in _KEPT_AT_HOME:
                app = PlainTextResponse("There is nothing at this address.\n", 404)
        await app(scope, receive, send)
