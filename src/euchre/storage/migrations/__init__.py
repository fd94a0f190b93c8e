"""Numbered SQL scripts, a folder for each database. Add new ones; never edit a released one."""

from importlib.resources import files
from typing import Literal

from euchre.storage.store import StorageError


def pending(dialect: Literal["sqlite", "postgres"], version: int) -> list[tuple[int, str]]:
    """The scripts that a database at `version` has not run, each with its number."""
    scripts = sorted(
        (int(script.name.partition("_")[0]), script.read_text(encoding="utf-8"))
        for script in (files(__name__) / dialect).iterdir()
        if script.name.endswith(".sql")
    )
    latest = scripts[-1][0]
    if version > latest:
        raise StorageError(
            f"it was made by a newer release of Euchre (schema {version}, and this release knows "
            f"{latest}), so it was left as it is"
        )
    return [(number, script) for number, script in scripts if number > version]
