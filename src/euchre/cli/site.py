"""`euchre site`: the solo app as static files."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.output import fail
from euchre.server.pages.client_routes import BUILT_CLIENT, ROUTES, offline_pages

_MANIFEST = "euchre-site.json"
_BASE = '<base href="/">'
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'"


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
) -> None:
    """Write the solo app as static files, for any HTTPS host and any sub-path."""
    if not (BUILT_CLIENT / ROUTES).is_file():
        fail("this copy of Euchre has no web pages yet: run `python3 run.py site DIR` instead")
    try:
        write_site(BUILT_CLIENT, folder)
    except OSError as error:
        fail(f"cannot write the site in {folder}: {error.strerror or error}")
    print(f"Wrote the solo app to {folder}. Put it on any HTTPS host, at any path.")


def write_site(client: Path, folder: Path) -> None:
    """Writes the built client into a folder, replacing an earlier site there.

    Files that no earlier site put there, such as a host's own settings, are left alone.
    """
    earlier = _earlier_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Drafted in full first, so that a full disk leaves an earlier site as it was.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".euchre-") as scratch:
        draft = Path(scratch, "site")
        names = _draft(client, draft)
        for name in [_MANIFEST, *names]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(folder / name)
    for name in earlier.intersection(_files(folder)).difference(names):
        (folder / name).unlink()


def _draft(client: Path, draft: Path) -> list[str]:
    """Builds the whole site in a scratch folder, and returns the names of its files."""
    shutil.copytree(client, draft, ignore=shutil.ignore_patterns(ROUTES))
    index = (client / "index.html").read_text(encoding="utf-8")
    (draft / "index.html").write_text(_page(index, "./"), encoding="utf-8")
    # A folder for each page, so that a link to it works with no rewrite rules.
    for page in offline_pages(client):
        (draft / page).mkdir()
        (draft / page / "index.html").write_text(_page(index, "../"), encoding="utf-8")
    (draft / ".nojekyll").touch()  # Without it, GitHub Pages drops files that begin with "_".
    names = _files(draft)
    (draft / _MANIFEST).write_text(json.dumps({"version": 1, "files": names}, indent=1))
    return names


def _page(index: str, root: str) -> str:
    assert _BASE in index
    return index.replace(
        _BASE,
        f'<base href="{root}">\n'
        '    <meta name="euchre-site" content="static">\n'
        f'    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
    )


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _earlier_files(folder: Path) -> set[str]:
    """The files that an earlier site wrote. It fails if the folder holds something else."""
    if folder.is_file():
        fail(f"{folder} is a file: name a new or empty folder")
    try:
        return set(json.loads((folder / _MANIFEST).read_bytes())["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        # A fresh clone of the repository that will host the site holds only hidden files.
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            fail(f"{folder} holds files that are not a Euchre site: name a new or empty folder")
        return set()
