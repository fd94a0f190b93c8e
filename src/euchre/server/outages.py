"""Reports a failing database without flooding the log: every room notices at once."""

import logging

from euchre.server import metrics
from euchre.server.limits import Allowance
from euchre.storage import StorageError

log = logging.getLogger(__name__)

_lines = Allowance(3, 30)


def report(error: StorageError) -> None:
    metrics.STORAGE_ERRORS.inc()
    if _lines.take():
        log.error("the database failed, and moves are refused until it works again: %s", error)
