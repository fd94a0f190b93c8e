"""The worst that we can make of each route about people, within its limits."""

import secrets
from typing import Any

from benchmarks.stalls.cases import LIMITS, Answers, at_once, compact, padded, request, worst
from benchmarks.stalls.http_cases import CROWD, long_host
from euchre.server.people.copies import MAX_SYNC_BYTES
from euchre.storage.people import PARTS_AT_ONCE
from tests.support.sockets import new_token

_UPLOADS = 30
_OWNER = new_token()


def _sync(add: list[str]) -> bytes:
    asked = {"token": _OWNER, "copy": None, "after": 0, "add": add, "drop": []}
    return request("/api/copy", compact(asked), accept_encoding="gzip")


def _ask(kind: str, **fields: object) -> bytes:
    return request("/api/person", compact({"type": kind, "token": _OWNER, **fields}))


async def _fill(server: Any, records: int) -> Answers:
    """Sends the largest requests, each of so many records that cannot be compressed much."""
    size = (MAX_SYNC_BYTES - 1000) // records * 3 // 4
    await at_once(server, [_ask("switch", on=True)])
    adds = ([secrets.token_urlsafe(size) for _ in range(records)] for _ in range(_UPLOADS))
    return await at_once(server, [_sync(add) for add in adds])


@worst("/api/server", f"{CROWD} at once, all nested lists")
async def _introductions(server: Any) -> Answers:
    body = padded({"token": new_token()}, LIMITS.max_message_bytes)
    return await at_once(server, [request("/api/server", body)] * CROWD)


@worst("/api/link", "An hour’s links at once, each for another long host name")
async def _links(server: Any) -> Answers:
    asked = {"type": "offer", "token": new_token(), "name": "Ana", "label": "\u0301" * 1000}
    body = padded(asked, LIMITS.max_message_bytes)
    sent = [request("/api/link", body, long_host(n)) for n in range(LIMITS.rooms_per_hour)]
    return await at_once(server, sent)


@worst("/api/copy", "Thirty of the largest records at once, and then thirty reads of one")
async def _largest_records(server: Any) -> Answers:
    return await _fill(server, 1) + await at_once(server, [_sync([])] * _UPLOADS)


@worst("/api/person", "A copy filled with the most records, and deleted")
async def _deletion(server: Any) -> Answers:
    return await _fill(server, PARTS_AT_ONCE) + await at_once(server, [_ask("delete")])
