"""The server's Prometheus metrics, and a log for trouble that repeats."""

import logging

from prometheus_client import Counter, Gauge, Histogram

from euchre.server.limits.token_bucket import TokenBucket
from euchre.storage import StorageError

SOCKETS = Gauge("euchre_sockets", "Open WebSockets.")
CONNECTIONS = Gauge("euchre_connections", "Open HTTP connections that are not WebSockets.")
ROOMS = Gauge("euchre_rooms", "Rooms in memory.")
ANALYSES = Gauge("euchre_analyses", "Coach requests that are running or queued.")
LAG = Gauge("euchre_lag_seconds", "How late the server gets to its work.")

ROOMS_MADE = Counter("euchre_rooms_made", "Rooms made.")
CONNECTIONS_CUT = Counter("euchre_connections_cut", "HTTP connections cut off.", ["reason"])
CONFLICTS = Counter("euchre_conflicts", "Appends that lost to another node, or were retries.")
REFUSALS = Counter("euchre_refusals", "Refusals sent.", ["code"])
STORAGE_ERRORS = Counter("euchre_storage_errors", "Database calls that failed.")

APPEND_SECONDS = Histogram(
    "euchre_append_seconds",
    "How long an entry took to reach the disk.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


class ThrottledLog:
    """A log that writes three lines in 30 seconds, for trouble that every room meets at once."""

    def __init__(self, log: logging.Logger, level: int) -> None:
        self._log, self._level = log, level
        self._lines = TokenBucket(3, 30)

    def write(self, message: str, *values: object) -> None:
        if self._lines.take():
            self._log.log(self._level, message, *values)


_outages = ThrottledLog(logging.getLogger(__name__), logging.ERROR)


def report_outage(error: StorageError) -> None:
    """Counts and logs a failure of the database."""
    STORAGE_ERRORS.inc()
    _outages.write("the database failed, and moves are refused until it works again: %s", error)
