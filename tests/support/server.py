"""A real `euchre serve` process on loopback.

with Server(tmp_path, time_scale=0.05, grace_seconds=1) as server:
    ...  # server.url, server.kill(), server.start()

Keywords are the fields of `euchre.server.settings.Settings`.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

PATIENCE = 90

# Scripts tap far faster than people do, on a busy machine. Tests of the limits set their own.
ROOMY = dict.fromkeys(
    ("messages_per_minute", "solo_per_minute", "rooms_per_hour", "max_lag_seconds"), 10**6
) | {"stored_mb_per_day": 10**6, "metrics_from": "127.0.0.1"}


class Server:
    # Under pytest, `Forkers` start servers cheaply. A benchmark starts them as a host does.
    forkers = None

    def __init__(self, folder, python=sys.executable, **settings):
        self.python = python
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"database": self.folder / "rooms.db", **ROOMY, **settings}
        self.port = self.settings.pop("port", 0)
        self.process = None
        self._output = self.folder / "server.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def database(self):
        return str(self.settings["database"])

    @property
    def output(self):
        """All that it has printed and logged, over every start."""
        return self._output.read_text(encoding="utf-8") if self._output.exists() else ""

    def start(self, **changes):
        """Returns once it listens. After the first time, on the same port and database."""
        self.settings |= changes
        variables = {f"EUCHRE_{name.upper()}": str(value) for name, value in self.settings.items()}
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        already = len(self.output)
        self.process = self._run(["serve", *flags], {**os.environ, "PYTHONUTF8": "1", **variables})
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r"running at \S+:(\d+)\n", self.output[already:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.output[already:]}")
            time.sleep(0.02)
        self.port = int(found[1])
        return self

    def stop(self):
        """Asks it to stop, and gives its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self, **changes):
        self.stop()
        return self.start(**changes)

    def _run(self, arguments, environment):
        if self.forkers and self.python == sys.executable:
            return self.forkers.start(arguments, environment, self._output)
        with self._output.open("ab") as output:
            return subprocess.Popen(
                [self.python, "-m", "euchre", *arguments],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
