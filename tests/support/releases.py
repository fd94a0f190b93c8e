"""Each release's sources, and the files that it stored in `tests/release`."""

import json
import subprocess
from pathlib import Path

import pytest

_RELEASES = Path(__file__).parents[1] / "release"

COMMITS = {"1.0": "022aae5", "2.0.0": "8a7712b"}


def check_out(release, folder, *paths):
    """Copies these paths of a release from the repository's history."""
    archive = ["git", "archive", COMMITS[release], *paths]
    files = subprocess.run(archive, cwd=_RELEASES.parents[1], stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], input=files.stdout, cwd=folder, check=True)


def releases_with(name):
    """Runs a test with each `release`, a folder, that has a file like this."""
    folders = sorted(path.parent for path in _RELEASES.glob(name))
    assert folders, name
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))
