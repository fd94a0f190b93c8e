"""Runs Euchre from a clone, with nothing installed but Python.

python3 run.py [ARGS]        sets up .venv, builds the client, and runs `euchre ARGS`
python3 run.py test [ARGS]   the same with the test tools, then runs `pytest ARGS`
"""

from __future__ import annotations

import hashlib
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "euchre-built-from"
CLIENT = ROOT / "src" / "euchre" / "static"

# The client bundles the Python core for offline play, so a change to either rebuilds it.
SOURCES = ("pyproject.toml", "hatch_build.py", "src", "web")
NOT_SOURCES = {"node_modules", "__pycache__", "static"}

# Tests wait for servers and browsers, so there are more processes than cores.
TEST_PROCESSES = min((os.cpu_count() or 1) + 2, 6)
# A file's tests share fixtures, so they stay together. In name order, the slow files start early.
IN_PARALLEL = [f"-n{TEST_PROCESSES}", "--dist=loadfile", "--no-loadscope-reorder"]

# How pip and npm say that they could not reach their registries.
NO_NETWORK = re.compile(r"after connection broken by|npm error network|EAI_AGAIN")


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"Euchre needs Python 3.11 or newer, and this is {found}. See python.org.")
    if arguments[:1] == ["test"]:
        set_up({"test"})
        os.chdir(ROOT)
        # The tests start Python hundreds of times, and each module should be compiled only once.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        become(["-m", "pytest", *IN_PARALLEL, *arguments[1:]])
    set_up({"postgres"} if needs_postgres(arguments) else set())
    become(["-m", "euchre", *arguments])


def needs_postgres(arguments: list[str]) -> bool:
    database = os.environ.get("EUCHRE_DATABASE", "")
    for previous, word in zip(["", *arguments], arguments, strict=False):
        if previous == "--database" or word.startswith("--database="):
            database = word.removeprefix("--database=")
    return database.startswith(("postgresql://", "postgres://"))


def set_up(extras: set[str]) -> None:
    """Does nothing, and needs no network, unless the sources or the extras have changed."""
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        make_environment()
    built_from, *installed = STAMP.read_text().split(",") if STAMP.exists() else [""]
    sources = fingerprint()
    if built_from == sources and extras <= set(installed) and (CLIENT / "index.html").exists():
        return
    extras = extras | set(installed)
    print("Setting up Euchre. The first time takes a minute or two.", file=sys.stderr)
    install_project(extras)
    if "test" in extras:
        install_peers()
    STAMP.write_text(",".join([sources, *sorted(extras)]))


def make_environment() -> None:
    made = run([sys.executable, "-m", "venv", "--clear", str(VENV)])
    print(made.stdout, end="", file=sys.stderr)
    if made.returncode:
        sys.exit(
            f"Could not make {VENV}. Check that you can write there. On Debian or Ubuntu,"
            " run `sudo apt install python3-venv` and try again."
        )


def install_project(extras: set[str]) -> None:
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    # An older release that is ready built is better than a newer one that needs a compiler.
    installed = pip_install("--prefer-binary", "--editable", project)
    print(installed.stdout, end="", file=sys.stderr)
    if installed.returncode and NO_NETWORK.search(installed.stdout):
        sys.exit("Setting up failed: it could not download packages. Check the connection.")
    if installed.returncode:
        sys.exit("Setting up failed, for the reason above.")


def install_peers() -> None:
    """Other Euchre engines, which a few tests compare with ours. Not every Python has them."""
    import tomllib  # Here, so that a Python too old to have it is told so.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for peer in project["optional-dependencies"]["peers"]:
        if pip_install("--only-binary=:all:", peer).returncode:
            print(f"{peer} could not be installed, so its tests will be skipped.", file=sys.stderr)


def fingerprint() -> str:
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in SOURCES:
        for path in source_files(ROOT / name):
            digest.update(os.fsencode(path.relative_to(ROOT)) + path.read_bytes())
    return digest.hexdigest()


def source_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.name not in NOT_SOURCES:
        for child in sorted(path.iterdir()):
            yield from source_files(child)


def pip_install(*arguments: str) -> subprocess.CompletedProcess[str]:
    quietly = ["--quiet", "--disable-pip-version-check"]
    return run([str(PYTHON), "-m", "pip", "install", *quietly, *arguments])


def run(command: list[str]) -> subprocess.CompletedProcess[str]:
    # Standard input and output belong to `euchre`, which may be speaking the bot protocol.
    return subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def become(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(wait_for(command))
    os.execv(PYTHON, command)


def wait_for(command: list[str]) -> int:
    # Ctrl+C reaches the child too. Interrupted, `call` would kill it before it had stopped cleanly.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
