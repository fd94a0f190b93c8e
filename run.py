"""Runs Euchre from a clone, with nothing installed but Python.

python3 run.py [ARGS]        sets up .venv, builds the client, and runs `euchre ARGS`
python3 run.py test [ARGS]   the same with the test tools, then runs `pytest ARGS`
"""

from __future__ import annotations

import hashlib
import os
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

# A file's tests share a browser and a server. In name order, the slow files start early.
IN_PARALLEL = ["-n", "auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"Euchre needs Python 3.11 or newer, and this is {found}. See python.org.")
    if arguments[:1] == ["test"]:
        set_up({"test"})
        os.chdir(ROOT)
        become(["-m", "pytest", *IN_PARALLEL, *arguments[1:]])
    words = [*arguments, os.environ.get("EUCHRE_DATABASE", "")]
    wants_postgres = any("postgresql://" in word or "postgres://" in word for word in words)
    set_up({"postgres"} if wants_postgres else set())
    become(["-m", "euchre", *arguments])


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
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project]
    if not succeeds([str(PYTHON), *install]):
        sys.exit("Setting up failed, for the reason above. It needs an internet connection.")
    STAMP.write_text(",".join([sources, *sorted(extras)]))


def make_environment() -> None:
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            f"Could not make {VENV}. Check that you can write there. On Debian or Ubuntu,"
            " run `sudo apt install python3-venv` and try again."
        )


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


def succeeds(command: list[str]) -> bool:
    # Standard input and output belong to the command, which may be speaking the bot protocol.
    finished = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return finished.returncode == 0


def become(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
