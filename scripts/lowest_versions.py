"""Prints a pip constraint for each lower bound in `pyproject.toml`, so that CI can try them."""

import re
import tomllib
from pathlib import Path

_BOUND = re.compile(r"([\w.-]+)(?:\[.*\])?>=([\d.]+)")


def constraints(pyproject: str) -> list[str]:
    settings = tomllib.loads(pyproject)
    project = settings["project"]
    for requirement in (*project["dependencies"], *project["optional-dependencies"]["postgres"]):
        if not _BOUND.match(requirement):
            raise SystemExit(f"{requirement} needs a lower bound, written as name>=version.")
    groups = [
        settings["build-system"]["requires"],
        project["dependencies"],
        *project["optional-dependencies"].values(),
    ]
    bounds = (_BOUND.match(requirement) for group in groups for requirement in group)
    return sorted({f"{bound[1]}=={bound[2]}" for bound in bounds if bound})


if __name__ == "__main__":
    pyproject = Path(__file__).parents[1] / "pyproject.toml"
    print(*constraints(pyproject.read_text(encoding="utf-8")), sep="\n")
