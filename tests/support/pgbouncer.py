"""A real PgBouncer in front of one of our clusters, on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import create_connection
from urllib.parse import urlsplit

import pytest

from tests.support.postgres import free_port
from tests.support.tunnel import eventually


@contextmanager
def pgbouncer(url, **settings):
    """Gives the URL that reaches the same database through it."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if not program:
        pytest.skip("PgBouncer is not installed (on Debian: apt install pgbouncer)")
    direct, port = urlsplit(url), free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    lines = [
        "[databases]",
        f"* = host=127.0.0.1 port={direct.port} user={direct.username}",
        "[pgbouncer]",
        "auth_type = any",
        *(f"{name} = {value}" for name, value in settings.items()),
    ]
    # It refuses to run as root, and another user cannot enter pytest's folders.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="euchre-pgbouncer-") as folder:
        Path(folder).chmod(0o755)
        (config := Path(folder, "pgbouncer.ini")).write_text("\n".join(lines) + "\n")
        with subprocess.Popen([program, config], user=user, cwd=folder) as process:

            def is_listening():
                assert process.poll() is None, "PgBouncer did not start"
                with suppress(OSError), create_connection(("127.0.0.1", port)):
                    return True

            try:
                eventually(is_listening)
                yield url.replace(f":{direct.port}/", f":{port}/")
            finally:
                process.kill()
