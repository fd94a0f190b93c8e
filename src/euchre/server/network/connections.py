"""Counts a node's plain HTTP connections, and makes room when there are too many."""

import logging
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Literal, Protocol, TypeAlias, get_args

from starlette.requests import HTTPConnection
from starlette.types import Scope

from euchre.server import monitoring
from euchre.server.limits.by_address import address_of
from euchre.server.monitoring import ThrottledLog
from euchre.server.settings import Settings
from euchre.server.sharing.tunnel import Tunnel, is_from

Reason: TypeAlias = Literal["idle", "crowded"]

_FOR_A_BROWSER = 6

_crowded = ThrottledLog(logging.getLogger(__name__), logging.WARNING)


class Connection(Protocol):
    def cut_off(self, reason: Reason) -> None: ...


class _Group:
    """Some connections: all of them, or those from one address."""

    def __init__(self) -> None:
        self.count = 0
        self.idle: dict[Connection, None] = {}
        """Those that wait on their clients, from the one that has waited longest."""


class Connections:
    """The open HTTP connections. At a limit, the one that has been idle longest is closed.

    So holding connections open keeps nobody out. `most` is the limit for them and the WebSockets
    together, and `sockets` counts the WebSockets.
    """

    def __init__(
        self, settings: Settings, tunnel: Tunnel | None, most: int, sockets: Callable[[], int]
    ) -> None:
        self._most, self._sockets = most, sockets
        self._most_each = min(
            settings.max_connections_per_address * _FOR_A_BROWSER, most - most // 4
        )
        self._tunnel, self._proxies = tunnel, [ip_network(one) for one in settings.proxies]
        self._all = _Group()
        self._by_address: dict[str, _Group] = {}
        self._addresses: dict[Connection, str] = {}
        monitoring.CONNECTIONS.set_function(lambda: self._all.count)
        for reason in get_args(Reason):
            monitoring.CONNECTIONS_CUT.labels(reason)  # So that it is reported from zero.

    def admit(self, connection: Connection, ends: Scope) -> None:
        """Counts a new connection, which is itself cut off at a limit if no other is idle.

        `ends` is a scope with its `client` and `server`.
        """
        address = self._addresses[connection] = address_of(HTTPConnection(ends))
        own = self._by_address.setdefault(address, _Group())
        own.count += 1
        self._all.count += 1
        self.set_idle(connection, idle=True)
        if own.count > self._most_each and not self._is_from_a_proxy(ends):
            self._make_room(own, "from one address")
        elif self._all.count + self._sockets() > self._most:
            self._make_room(self._all, "in all")

    def set_idle(self, connection: Connection, idle: bool) -> None:
        """Records whether a connection is waiting on its client."""
        for group in (self._all, self._by_address[self._addresses[connection]]):
            group.idle.pop(connection, None)
            if idle:
                group.idle[connection] = None

    def forget(self, connection: Connection) -> None:
        self.set_idle(connection, idle=False)
        address = self._addresses.pop(connection)
        self._all.count -= 1
        self._by_address[address].count -= 1
        if not self._by_address[address].count:
            del self._by_address[address]

    def _is_from_a_proxy(self, ends: Scope) -> bool:
        """Whether it comes from a proxy, whose one address stands for all of its guests."""
        with suppress(TypeError, ValueError):  # The client has gone already.
            if any(ip_address(ends["client"][0]) in proxy for proxy in self._proxies):
                return True
        return is_from(self._tunnel, ends)

    def _make_room(self, group: _Group, where: str) -> None:
        _crowded.write("there are too many connections %s, so idle ones are closed early", where)
        next(iter(group.idle)).cut_off("crowded")
