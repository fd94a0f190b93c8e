"""Opens the port, or says in plain words why it cannot."""

import errno
import socket
import sys
from contextlib import suppress

from euchre.server.errors import StartupError
from euchre.server.settings import Settings

BACKLOG = 2048


def listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    if not 0 <= port <= 65535:
        raise StartupError(f"a port is a number from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        raise StartupError(_advice(getattr(error, "errno", None), host, port)) from None
    allow_open_files(settings.max_connections * 2)
    return listener


def _advice(code: int | None, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        return (
            f"port {port} is in use, perhaps by another copy of Euchre. "
            f"Stop that program, or choose another port, as in --port {port % 65535 + 1}."
        )
    if code == errno.EACCES:
        return f"this user may not open port {port}. Choose another, as in --port 8080."
    return (
        f"cannot listen on {host!r}, which is not an address of this computer. "
        f"Leave --host out to listen on all of them."
    )


def allow_open_files(wanted: int) -> None:
    """The usual soft limit is 256 or 1,024, and each socket counts."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
