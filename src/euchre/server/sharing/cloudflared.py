"""Runs the `cloudflared` program, and says what its log means."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Literal, NamedTuple

from euchre.server.settings import StartupError

_HOW_TO_INSTALL = {
    "darwin": "run `brew install cloudflared`",
    "win32": "run `winget install Cloudflare.cloudflared`",
}
_ON_LINUX = "use Cloudflare's package for your system, from https://pkg.cloudflare.com"
_STOPPING_SECONDS = 3
_LONGEST_LINE = 4096

# Its errors mention api.trycloudflare.com, which is never our address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_LINE = re.compile(r"(?:(?:\S+ )?(?P<level>DBG|INF|WRN|ERR|FTL) )?(?P<message>.*)")
# Only the first is written at every drop. A quick tunnel has a single connection.
_LOST = ("Retrying connection in", "Lost connection", "Unregistered tunnel connection")
_ABOUT_A_REQUEST = re.compile(r" (dest|originService)=")
_WHICH_CONNECTION = re.compile(r" (connIndex|event|ip)=\S*")


class Report(NamedTuple):
    """Something that `cloudflared` has logged and that we act on."""

    kind: Literal["address", "registered", "lost", "error", "ended"]
    text: str = ""


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise StartupError(
        "--share needs the program cloudflared, which is not on the PATH. "
        f"To install it, {_HOW_TO_INSTALL.get(sys.platform, _ON_LINUX)}."
    )


@asynccontextmanager
async def running(program: str, port: int) -> AsyncIterator[asyncio.Queue[Report]]:
    """Runs the program once, with an address of its own, and yields what it reports."""
    with TemporaryDirectory() as folder:
        # The user's own config file, or a TUNNEL_ variable, would silently override --url.
        config = Path(folder, "config.yml")
        config.write_text("no-autoupdate: true\n", encoding="utf-8")
        # Left to choose, it would try UDP for some minutes first, and many networks block that.
        flags = ["--no-autoupdate", "--grace-period", "0s", "--protocol", "http2"]
        process = subprocess.Popen(
            [program, "tunnel", "--config", config, *flags, "--url", f"http://127.0.0.1:{port}"],
            env={k: v for k, v in os.environ.items() if not k.upper().startswith("TUNNEL_")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        try:
            assert process.stdout
            yield _reports(_lines(process.stdout))
        finally:
            await asyncio.to_thread(_stop, process)


def _lines(log: IO[str]) -> Iterator[str]:
    """Each line, without whatever is past the longest that we read."""
    at_a_start = True
    while piece := log.readline(_LONGEST_LINE):
        if at_a_start:
            yield piece.rstrip()
        at_a_start = piece.endswith("\n")


def _reports(lines: Iterable[str]) -> asyncio.Queue[Report]:
    """Queues the log's reports, from a thread, since not every loop on Windows can watch a pipe."""
    loop, reports = asyncio.get_running_loop(), asyncio.Queue[Report]()

    def read() -> None:
        with suppress(RuntimeError):  # The loop has closed.
            for report in filter(None, map(_meaning, lines)):
                loop.call_soon_threadsafe(reports.put_nowait, report)
            loop.call_soon_threadsafe(reports.put_nowait, Report("ended"))

    threading.Thread(target=read, daemon=True).start()
    return reports


def _meaning(line: str) -> Report | None:
    """What a line of the log reports, if anything."""
    parts = _LINE.match(line)
    assert parts
    level, message = parts["level"], parts["message"]
    if _ABOUT_A_REQUEST.search(message):  # It holds a guest's words, and perhaps a room's code.
        return None
    if message.startswith(_LOST):
        return Report("lost")
    if message.startswith("Registered tunnel connection"):
        return Report("registered")
    if found := _ADDRESS.search(message):
        return Report("address", found[0])
    # The error that it ends with has no level. Nor has its help, which is indented under headings.
    is_last_word = level is None and message[:1].isalpha() and not message.endswith(":")
    if level in ("ERR", "FTL") or is_last_word:
        words = _WHICH_CONNECTION.sub("", message)
        return Report("error", "".join(filter(str.isprintable, words)))
    return None


def _stop(process: subprocess.Popen[str]) -> None:
    process.terminate()
    try:
        process.wait(_STOPPING_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
