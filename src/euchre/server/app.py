"""Every HTTP route. The WebSocket at `/ws` goes to the `Switchboard` instead."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from euchre.server import api, health
from euchre.server.node import Node
from euchre.server.security import SecurityHeaders
from euchre.server.web_client import WebClient
from euchre.table import RefusalError


def create_app(node: Node) -> Starlette:
    app = Starlette(
        routes=[
            Route("/api/rooms", api.new_room, methods=["POST"]),
            Route("/api/solo", api.play_solo, methods=["POST"]),
            Route("/api/coach", api.ask_coach, methods=["POST"]),
            Route("/healthz", health.alive),
            Route("/readyz", health.Readiness(node.store).respond),
            Route("/metrics", health.measurements),
            Route("/{name:path}", WebClient(Path(node.settings.client_dir)).respond),
        ],
        middleware=[Middleware(SecurityHeaders, node.settings)],
        exception_handlers={RefusalError: api.refusal_response, ClientDisconnect: api.no_response},
    )
    app.state.node = node
    return app
