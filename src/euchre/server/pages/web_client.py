"""Serves the web client's pages and files."""

import asyncio
import gzip
import re
from html import escape
from pathlib import Path
from zlib import crc32

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response

from euchre.server.network.addresses import origin_of
from euchre.server.pages.client_routes import BUILT_CLIENT, ROUTES, is_route
from euchre.server.rooms.codes import read_code
from euchre.server.settings import Settings

_FILE = re.compile(r"([\w@~-][\w@~.-]{0,99}/){0,8}[\w@~-][\w@~.-]{0,99}", re.ASCII)
# Each item of these headers costs time, and older Starlettes take quadratic time over ranges.
_LONGEST_OFFER = _LONGEST_RANGE = 200
_NOT_BUILT = (
    "This copy of Euchre has no web pages yet. "
    "Start it with `python3 run.py`, or run `npm run build` in its web folder.\n"
)

# Not `mimetypes`: on Windows that reads the registry, where scripts are often plain text.
_COMPRESSIBLE = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",  # The Python archives may be stored, for a quick start.
}
_TYPES = _COMPRESSIBLE | {
    ".ico": "image/x-icon",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".webm": "video/webm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class WebClient:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = Path(settings.client_dir)
        # A host's own client need not list its routes.
        self._routed = self._folder if (self._folder / ROUTES).is_file() else BUILT_CLIENT
        self._gzipped: dict[Path, tuple[str, asyncio.Future[bytes]]] = {}

    async def respond(self, request: Request) -> Response:
        name: str = request.path_params["name"]
        index = self._folder / "index.html"
        if len(request.headers.get("range", "")) > _LONGEST_RANGE:
            return PlainTextResponse("That is too many ranges for one request.\n", 416)
        if not (index.is_file() and (self._routed / ROUTES).is_file()):
            return PlainTextResponse(_NOT_BUILT, 503)
        if is_route(self._routed, name):
            return self._page(request, index, name)
        if _FILE.fullmatch(name) and (self._folder / name).is_file():
            return await self._file(request, self._folder / name)
        if "text/html" in request.headers.get("accept", ""):
            return FileResponse(index, 404, media_type="text/html")  # It offers the way home.
        return PlainTextResponse("There is nothing at this address.\n", 404)

    def _page(self, request: Request, index: Path, name: str) -> Response:
        origin = origin_of(self._settings, request)
        page = with_preview(index.read_text(encoding="utf-8"), name, origin).encode()
        tag = f'W/"{crc32(page):x}"'
        headers = {"cache-control": "no-cache", "etag": tag, "vary": "accept-encoding"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in _encodings(request):
            page, headers["content-encoding"] = gzip.compress(page, mtime=0), "gzip"
        return Response(page, headers=headers, media_type="text/html")

    async def _file(self, request: Request, path: Path) -> Response:
        stat = path.stat()
        tag = f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
        hashed = path.is_relative_to(self._folder / "assets")
        headers = {
            "cache-control": "public, max-age=31536000, immutable" if hashed else "no-cache",
            "etag": tag,
            "vary": "accept-encoding",
        }
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)

        media_type = _TYPES.get(path.suffix, "application/octet-stream")
        accepted = _encodings(request)
        for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
            if encoding in accepted and (packed := path.with_name(path.name + suffix)).is_file():
                headers["content-encoding"] = encoding
                return FileResponse(packed, headers=headers, media_type=media_type)
        if "gzip" in accepted and path.suffix in _COMPRESSIBLE:
            headers["content-encoding"] = "gzip"
            return Response(await self._gzip(path, tag), headers=headers, media_type=media_type)
        return FileResponse(path, headers=headers, media_type=media_type)

    async def _gzip(self, path: Path, tag: str) -> bytes:
        """Once a file, on a thread, however many ask at the same time."""
        if path not in self._gzipped or self._gzipped[path][0] != tag:
            work = asyncio.to_thread(lambda: gzip.compress(path.read_bytes(), mtime=0))
            self._gzipped[path] = tag, asyncio.ensure_future(work)
        try:
            return await asyncio.shield(self._gzipped[path][1])
        except OSError:
            self._gzipped.pop(path, None)
            raise


def _encodings(request: Request) -> set[str]:
    offers = request.headers.get("accept-encoding", "")[:_LONGEST_OFFER].replace(" ", "").lower()
    return {
        offer.partition(";")[0]
        for offer in offers.split(",")
        if not re.search(r";q=0\.?0*$", offer)
    }


_PICTURE = "icons/link-preview.png"
_GAME = "Play solo against strong bots, or on a TV with each hand on a phone."


def with_preview(page: str, path: str, origin: str | None) -> str:
    """`path` has no leading slash. Of what a visitor typed, only a code's letters are repeated."""
    title, description = "Euchre", _GAME
    if path.startswith("j/") and (code := read_code(f"/{path}")):
        title = "You are invited to a game of Euchre"
        description = f"Tap to take a seat in room {code}."
    tags = {"type": "website", "title": title, "description": f"{description} Free, no sign-up."}
    # There is no og:url, because some apps would link to it, and lose the room's id.
    if origin:
        tags |= {
            "image": f"{origin}/{_PICTURE}",
            "image:alt": "Two red jacks on a green card table",
        }
    lines = [f'<meta property="og:{name}" content="{escape(text)}">' for name, text in tags.items()]
    lines.append('<meta name="twitter:card" content="summary_large_image">')
    return page.replace("</head>", "\n".join([*lines, "</head>"]), 1)
