"""Where the built web client is, and the list of its routes that the build writes beside it."""

import json
from pathlib import Path

BUILT_CLIENT = Path(__file__).parents[2] / "static"
ROUTES = "routes.json"


def is_route(client: Path, path: str) -> bool:
    """Whether the client has a page at `path`, which has no leading slash.

    In a route, `:code` stands for any one segment.
    """
    segments = path.removesuffix("/").split("/")
    return any(_fits(route[1:].split("/"), segments) for route in _routes(client))


def offline_pages(client: Path) -> list[str]:
    """The pages that need no server, besides the home page."""
    return [route[1:] for route, page in _routes(client).items() if page["offline"] and route[1:]]


def _routes(client: Path) -> dict[str, dict[str, bool]]:
    routes: dict[str, dict[str, bool]] = json.loads((client / ROUTES).read_bytes())
    return routes


def _fits(route: list[str], segments: list[str]) -> bool:
    return len(route) == len(segments) and all(
        segment == part or (segment and part.startswith(":"))
        for part, segment in zip(route, segments, strict=True)
    )
