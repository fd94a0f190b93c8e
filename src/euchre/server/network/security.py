"""What keeps other sites out: the Origin check, and the headers on every page."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre.refusals import RefusalError
from euchre.server.network.addresses import host_of
from euchre.server.settings import Settings

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_CANNOT_RUN = ("text/css", "font/")
"""Browsers ignore a policy on these, and it would add 2 KB to what a guest downloads."""


def check_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Refuses a request from another site's page.

    Browsers always name the page that calls. Other programs need not.
    """
    origin = connection.headers.get("origin")
    if origin is not None and _site(origin) not in _our_sites(connection, settings):
        raise RefusalError(
            "not_allowed",
            "This page came from another address than the server's. "
            "If the server is behind a proxy, its host must set --public-url.",
        )


def is_lasting(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether a request came by an HTTPS `--public-url`, where no other server will ever answer."""
    url = settings.public_url.lower()
    origin = connection.headers.get("origin", url)
    return all(one.startswith("https://") for one in (url, origin)) and _site(origin) == _site(url)


class SecurityHeaders:
    """Middleware that adds the content security policy and its kin to responses."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if not headers.get("content-type", "").startswith(_CANNOT_RUN):
                    headers["content-security-policy"] = self._policy(scope)
                headers["x-content-type-options"] = "nosniff"
                headers["referrer-policy"] = "same-origin"
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _policy(self, scope: Scope) -> str:
        # Safari before 15.4 does not count a socket as 'self'.
        sites = sorted(_our_sites(HTTPConnection(scope), self._settings))
        return _POLICY + "".join(f" ws://{site} wss://{site}" for site in sites if "[" not in site)


def _our_sites(connection: HTTPConnection, settings: Settings) -> set[str]:
    return {_site(url) for url in (host_of(connection), settings.public_url) if url}


def _site(url: str) -> str:
    """The host, and the port unless it is a default. A proxy may have changed the scheme."""
    return re.sub(r"^https?://|:(80|443)$", "", url.lower().rstrip("/"))
