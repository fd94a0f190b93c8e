"""How much one socket, or one address, may ask for."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from time import monotonic

from starlette.requests import HTTPConnection

from euchre.server.settings import Settings
from euchre.table import RefusalError

MINUTE, HOUR = 60, 3600


class Allowance:
    """A token bucket: `count` at once, refilled evenly over `seconds`."""

    __slots__ = ("_count", "_full_at", "_seconds_each")

    def __init__(self, count: int, seconds: float) -> None:
        self._count = count
        self._seconds_each = seconds / count
        self._full_at = 0.0

    @property
    def full(self) -> bool:
        return self._full_at <= monotonic()

    @property
    def spent(self) -> bool:
        return self._full_at - monotonic() > (self._count - 1) * self._seconds_each

    def take(self) -> bool:
        if self.spent:
            return False
        self._full_at = max(self._full_at, monotonic()) + self._seconds_each
        return True


class RateLimit:
    """An allowance for each address."""

    def __init__(self, count: int, seconds: float, sentence: str) -> None:
        self._count, self._seconds, self._sentence = count, seconds, sentence
        self._allowances: dict[str, Allowance] = {}

    def check(self, address: str) -> None:
        if address in self._allowances and self._allowances[address].spent:
            raise RefusalError("too_fast", self._sentence)

    def charge(self, address: str) -> None:
        self.check(address)
        self._allowances.setdefault(address, Allowance(self._count, self._seconds)).take()

    def forget_rested(self) -> None:
        self._allowances = {
            address: allowance
            for address, allowance in self._allowances.items()
            if not allowance.full
        }


class Crowd:
    """Requests that wait their turn: so many are served at once, and so many may be here at all."""

    def __init__(self, served: int, size: int, sentence: str) -> None:
        self.turn = asyncio.Semaphore(served)
        self.count = 0
        self._size, self._sentence = size, sentence

    @contextmanager
    def place(self) -> Iterator[None]:
        if self.count >= self._size:
            raise RefusalError("server_busy", self._sentence)
        self.count += 1
        try:
            yield
        finally:
            self.count -= 1


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sockets_at: Counter[str] = Counter()
        self.sockets = 0
        busy = "Too many requests have come from this network. Try again in a moment."
        self.hellos = RateLimit(settings.hellos_per_minute, MINUTE, busy)
        self.solo = RateLimit(settings.solo_per_minute, MINUTE, busy)
        self.coach = RateLimit(settings.coach_per_minute, MINUTE, busy)
        self.solo_queue = Crowd(
            1, settings.solo_queue, "The server is busy. Try again in a moment."
        )
        self.coach_queue = Crowd(
            settings.coach_workers,
            settings.coach_queue,
            "The coach is busy. Try again in a moment.",
        )
        self.new_rooms = RateLimit(
            settings.rooms_per_hour,
            HOUR,
            "Too many rooms have been made from this network. Try again in a minute.",
        )
        self.wrong_codes = RateLimit(
            settings.wrong_codes_per_hour,
            HOUR,
            "Too many wrong codes have come from this network. Try again in a minute.",
        )

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self.sockets >= self._settings.max_connections:
            raise RefusalError("server_busy", "The server is full. Try again in a few minutes.")
        if self._sockets_at[address] >= self._settings.max_connections_per_address:
            raise RefusalError(
                "server_busy", "Too many devices are connected from this network. Close some tabs."
            )
        self.sockets += 1
        self._sockets_at[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_at[address] -= 1
            if not self._sockets_at[address]:
                del self._sockets_at[address]

    def forget_rested(self) -> None:
        for limit in (self.hellos, self.solo, self.coach, self.new_rooms, self.wrong_codes):
            limit.forget_rested()


def address_of(connection: HTTPConnection) -> str:
    """One IPv6 household has a whole /64 to choose from, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
