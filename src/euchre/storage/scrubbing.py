"""Clears from the disk a secret that an earlier release wrote at the start of a kind of log.

It is the one exception to a log never being rewritten: the first entry is stored again in today's
version, which adds up to the same, and the snapshots of earlier versions are dropped.
"""

import asyncio
from pathlib import Path
from typing import Any

from euchre.storage.location import locate
from euchre.storage.log_kind import LogKind
from euchre.storage.sqlite import scrubbing as sqlite


async def scrub(database: str, kind: LogKind[Any, Any]) -> None:
    """For a database that has been opened. It writes nothing where there is nothing to clear."""
    location = locate(database)
    if isinstance(location, Path):
        await asyncio.to_thread(sqlite.scrub, location, kind)
    else:
        from euchre.storage.postgres import scrubbing as postgres

        await postgres.scrub(location.url, kind)
