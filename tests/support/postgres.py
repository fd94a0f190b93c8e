"""A PostgreSQL cluster of our own, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from tests.support.server import PATIENCE

MISSING = "PostgreSQL is not installed (on Debian: apt install postgresql)"


def find_programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, fsync=False):
        """Only a power cut or a stopwatch can tell that `fsync` is off."""
        self._options = [] if fsync else ["-F"]
        self._programs = find_programs()
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="euchre-postgres-"))
        self._names = (f"games{number}" for number in itertools.count())
        self.port = free_port()
        self.process = None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["-U", "euchre", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        if self._run("initdb", *options).wait():
            raise RuntimeError(f"initdb failed:\n{self._output()}")
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, name="postgres"):
        return f"postgresql://euchre@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = next(self._names)
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *address, *self._options)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return psycopg.connect(self.url()).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self._output()}")

    def crash(self):
        """Stops without a checkpoint, so the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)

    def _run(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self._programs / program, "-D", self._folder / "data", *arguments],
                user=self._user,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )

    def _output(self):
        return (self._folder / "log").read_text()
