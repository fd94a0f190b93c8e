"""Opens the port, or says in plain words why it cannot."""

import errno
import socket
from contextlib import suppress

from euchre.server.network.addresses import listens_everywhere, own_address
from euchre.server.settings import Settings, StartupError

BACKLOG = 2048
_ANSWER_SECONDS = 0.2  # Windows takes two seconds to say that nobody is there.


def listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    if port and listens_everywhere(host) and _is_answered_at_localhost(port):
        raise StartupError(_advice(errno.EADDRINUSE, host, port))
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        raise StartupError(_advice(getattr(error, "errno", None), host, port)) from None


def _is_answered_at_localhost(port: int) -> bool:
    """Whether another program has this port on localhost, and so would get the browser we open.

    Binding does not always notice it. macOS and Windows let us bind beside 127.0.0.1, and every
    system lets us bind beside ::1.
    """
    for address in ("127.0.0.1", "::1"):
        with suppress(OSError), socket.create_connection((address, port), _ANSWER_SECONDS):
            return True
    return False


def _advice(code: int | None, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        return (
            f"port {port} is in use. If Euchre is already running, open "
            f"{own_address(host, port)}: one server holds any number of rooms. If another "
            f"program has the port, choose a new one, as in --port {port % 65535 + 1}."
        )
    if code == errno.EACCES:
        return f"this user may not open port {port}. Choose another, as in --port 8080."
    return (
        f"cannot listen on {host!r}, which is not an address of this computer. "
        f"Leave --host out to listen on all of them."
    )
